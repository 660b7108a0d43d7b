#pragma once

#include <span>
#include <vector>

#include "sim/tilt/board/floor.hpp"
#include "sim/tilt/board/solid.hpp"
#include "sim/tilt/board/text_map.hpp"

namespace poise::tilt {

inline constexpr double kCellWidth = 30.0;
inline constexpr double kBridgeWidth = 0.5 * kCellWidth;
inline constexpr double kHoleRadius = 14.6;
inline constexpr double kPitDepth = 10.0;

inline constexpr std::array<glm::ivec2, 4> kFourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
inline constexpr std::array<glm::ivec2, 8> kEightWays{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// What a map may hold beside the characters of Floor.
namespace symbol {
// In place of a floor.
inline constexpr char kRail = '#';    ///< a thin wall from the cell's centre to the rails round it
inline constexpr char kBridge = '=';  ///< a narrow plain floor toward the floors beside it
inline constexpr char kRising = '/';  ///< these two cut the corner off the floor beside them
inline constexpr char kFalling = '\\';
// On a floor. The board itself knows the first two; the rest are up to each game.
inline constexpr char kHole = 'O';
inline constexpr char kBumper = '*';
inline constexpr char kStart = 'S';
inline constexpr char kGoal = 'G';
inline constexpr char kCoin = '$';

constexpr bool is_diagonal(char floor) { return floor == kRising || floor == kFalling; }
}  // namespace symbol

/// A convex piece of one floor, with its corners clockwise on the map.
struct Patch {
  Floor floor;
  std::vector<glm::dvec2> corners;
};

/// All of a level that never moves. Places are (x, z) from the middle of the map, whose first row
/// is the farthest from the player. Games share a board rather than copy it.
class Board {
 public:
  /// Throws MapError.
  Board(std::string_view text, Legend legend);

  [[nodiscard]] const TextMap& map() const { return map_; }
  [[nodiscard]] glm::dvec2 half_size() const { return 0.5 * kCellWidth * glm::dvec2(map_.size()); }
  [[nodiscard]] glm::dvec2 centre_of(glm::ivec2 cell) const {
    return (glm::dvec2(cell) + 0.5) * kCellWidth - half_size();
  }
  [[nodiscard]] glm::ivec2 cell_at(glm::dvec2 place) const {
    return glm::floor((place + half_size()) / kCellWidth);
  }
  /// The centres of the cells on which `thing` stands, in reading order.
  [[nodiscard]] std::vector<glm::dvec2> places_of(char thing) const;

  /// Exact for any point: none in a hole, beside a bridge or outside a rail at the edge.
  [[nodiscard]] Floor floor_at(glm::dvec2 place) const;
  /// Whether a bridge in `cell` reaches to the next cell along `way`.
  [[nodiscard]] bool bridges(glm::ivec2 cell, glm::ivec2 way) const;

  /// From the centre of a cell that is cut diagonally, toward the corner that has floor.
  [[nodiscard]] glm::ivec2 floored_corner(glm::ivec2 cell) const;

  /// Rails and bumpers.
  [[nodiscard]] const std::vector<Solid>& solids() const { return solids_; }
  /// The indices of those that a ball at `place` can reach within a step.
  [[nodiscard]] std::span<const int> solids_near(glm::dvec2 place) const;

  /// The same floors as `floor_at`, as shapes.
  [[nodiscard]] const std::vector<Patch>& patches() const { return patches_; }
  /// Where level floor, on each one's right, ends at a drop or a pit.
  [[nodiscard]] const std::vector<Segment>& edges() const { return edges_; }
  /// Whether a rail guards the whole of it.
  [[nodiscard]] bool rail_along(const Segment& edge) const;
  [[nodiscard]] glm::dvec2 nearest_edge(glm::dvec2 place) const;

 private:
  /// None for a rail, a bridge or a diagonal.
  [[nodiscard]] Floor whole_floor(glm::ivec2 cell) const;
  [[nodiscard]] Floor floor_under_rail(glm::ivec2 cell, glm::dvec2 offset) const;
  void add_rails();
  void index_solids();

  TextMap map_;
  std::vector<Solid> solids_;
  std::vector<std::vector<int>> solids_by_cell_;
  std::vector<Patch> patches_;
  std::vector<Segment> edges_;
};

}  // namespace poise::tilt
