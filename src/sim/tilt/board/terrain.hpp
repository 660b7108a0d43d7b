#pragma once

#include <functional>
#include <span>
#include <vector>

#include "sim/tilt/board/board.hpp"

namespace poise::tilt {

/// Points spread evenly over a board, at which routes are worked out.
struct Lattice {
  static constexpr double kSpacing = 0.25 * kCellWidth;

  explicit Lattice(const Board& board)
      : corner(-board.half_size()), size(glm::round(-2.0 * corner / kSpacing) + 1.0) {}

  [[nodiscard]] int count() const { return size.x * size.y; }
  [[nodiscard]] glm::dvec2 place_of(int point) const {
    return corner + kSpacing * glm::dvec2(glm::ivec2(point % size.x, point / size.x));
  }
  [[nodiscard]] int nearest(glm::dvec2 place) const {
    const glm::ivec2 spot =
        glm::clamp(glm::ivec2(glm::round((place - corner) / kSpacing)), glm::ivec2(0), size - 1);
    return spot.y * size.x + spot.x;
  }
  /// Visits every point within `reach` of `segment`, and some beyond.
  void around(const Segment& segment, double reach, const std::function<void(int)>& visit) const;

  glm::dvec2 corner;
  glm::ivec2 size;
};

/// How good each part of a board is to roll over. It is made once, and many routes read it.
class Terrain {
 public:
  static constexpr double kAmpleRoom = 36.0;  ///< from a drop; more is no better

  /// Pits count as slow floor, for a game in which they can be filled.
  explicit Terrain(const Board& board);

  /// Shuts out the points at which the ball would be inside `solid`, such as a closed gate.
  void block(const Solid& solid);
  /// Makes routes keep `reach` away from `place` where they can.
  void shun(glm::dvec2 place, double reach);
  /// Makes routes go round a turning solid the way that it turns.
  void stir(const Solid& solid);

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  /// The distance to the nearest drop or bumper, up to kAmpleRoom.
  [[nodiscard]] double room(int point) const { return points_[point].room; }
  [[nodiscard]] bool open(int point) const;
  /// Of rolling a distance of 1 through `point` along `way`, where that costs 1 on safe floor.
  [[nodiscard]] double cost(int point, glm::dvec2 way) const;

 private:
  struct Point {
    Floor floor;
    glm::dvec2 flow;  // the velocity of whatever carries the ball here
    double room = kAmpleRoom;
    double gap = kAmpleRoom;  // between the ball and the nearest solid
    bool shunned = false;
  };

  Lattice lattice_;
  std::vector<Point> points_;
};

}  // namespace poise::tilt
