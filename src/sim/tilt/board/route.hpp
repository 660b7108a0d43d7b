#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/tilt/board/terrain.hpp"

namespace poise::tilt {

/// How boldly a bot follows its route.
struct Pace {
  double top_speed;
  double grip;     ///< the acceleration that it counts on for braking and turning
  double arrival;  ///< its speed at the end
};

/// The best way from everywhere on a board to the nearest of some targets. It keeps clear of drops
/// and rails where it can.
class Route {
 public:
  /// A ball that reaches the start of one of `jumps` goes on from its end.
  Route(const Terrain& terrain, std::span<const glm::dvec2> targets,
        std::span<const Segment> jumps = {});

  /// About the distance left, with risky and slow parts counted longer. None if there is no way.
  [[nodiscard]] std::optional<double> cost_from(glm::dvec2 place) const;
  /// The point `distance` along the way, or where the way ends or jumps if that is nearer.
  [[nodiscard]] glm::dvec2 ahead(glm::dvec2 place, double distance) const;
  /// What the ball's velocity should be at `place`, slowing in time for the bends ahead.
  [[nodiscard]] glm::dvec2 velocity_at(glm::dvec2 place, Pace pace) const;

 private:
  static constexpr int kNone = -1;

  struct Point {
    double cost;
    double room;
    int next = kNone;
  };

  /// The nearest point from which there is a way, or kNone.
  [[nodiscard]] int entry(glm::dvec2 place) const;
  [[nodiscard]] int aim_from(glm::dvec2 place, int entry) const;
  [[nodiscard]] int advanced(int point, int strides) const;

  Lattice lattice_;
  std::vector<Point> points_;
};

}  // namespace poise::tilt
