#include "sim/tilt/board/outline.hpp"

#include <cmath>
#include <numbers>

#include "core/portable_math.hpp"

namespace poise::tilt {
namespace {

constexpr double kHalfCell = 0.5 * kCellWidth;
constexpr int kHoleSides = 16;                // a multiple of 8, to meet the cell's corners
constexpr double kGrain = 0.25 * kCellWidth;  // the floor beyond a side changes no oftener
constexpr double kProbe = 1.0;                // how far beyond a side to look

Patch rectangle(Floor floor, glm::dvec2 from, glm::dvec2 to) {
  const glm::dvec2 low = glm::min(from, to);
  const glm::dvec2 high = glm::max(from, to);
  return {floor, {low, {high.x, low.y}, high, {low.x, high.y}}};
}

/// A rail may cross each quarter of its cell diagonally.
void add_under_rail(std::vector<Patch>& patches, const Board& board, glm::dvec2 centre) {
  for (const glm::ivec2 way : kFourWays) {
    const glm::dvec2 first = kHalfCell * glm::dvec2(way);
    const glm::dvec2 second = turned_right(first);
    const glm::dvec2 corner = centre + first + second;
    const Floor first_floor = board.floor_at(centre + 0.5 * first + 0.25 * second);
    const Floor second_floor = board.floor_at(centre + 0.25 * first + 0.5 * second);
    if (first_floor == second_floor) {
      patches.push_back(rectangle(first_floor, centre, corner));
    } else {
      patches.push_back({first_floor, {centre, centre + first, corner}});
      patches.push_back({second_floor, {centre, corner, centre + second}});
    }
  }
}

void add_bridge(std::vector<Patch>& patches, const Board& board, glm::ivec2 cell) {
  constexpr double kHalf = 0.5 * kBridgeWidth;
  const glm::dvec2 centre = board.centre_of(cell);
  patches.push_back(rectangle(Floor::plain, centre - kHalf, centre + kHalf));
  for (const glm::ivec2 way : kFourWays) {
    if (board.bridges(cell, way)) {
      const glm::dvec2 out = way;
      const glm::dvec2 aside = kHalf * turned_right(out);
      patches.push_back(
          rectangle(Floor::plain, centre + kHalf * out - aside, centre + kHalfCell * out + aside));
    }
  }
}

void add_diagonal(std::vector<Patch>& patches, const Board& board, glm::ivec2 cell) {
  const glm::dvec2 centre = board.centre_of(cell);
  const glm::dvec2 out = kHalfCell * glm::dvec2(board.floored_corner(cell));
  patches.push_back({board.floor_at(centre + 0.5 * out),
                     {centre - turned_right(out), centre + out, centre + turned_right(out)}});
}

void add_round_hole(std::vector<Patch>& patches, Floor floor, glm::dvec2 centre) {
  const auto spoke = [centre](int side) {
    const double angle = 2.0 * std::numbers::pi * side / kHoleSides;
    const glm::dvec2 way{portable::cos(angle), portable::sin(angle)};
    const double to_square = kHalfCell / std::max(std::abs(way.x), std::abs(way.y));
    return Segment{centre + kHoleRadius * way, centre + to_square * way};
  };
  for (int side = 0; side < kHoleSides; ++side) {
    const Segment first = spoke(side);
    const Segment second = spoke(side + 1);
    patches.push_back({floor, {first.from, first.to, second.to, second.from}});
  }
}

}  // namespace

std::vector<Patch> patches_of(const Board& board) {
  const TextMap& map = board.map();
  std::vector<Patch> patches;
  for (const glm::ivec2 cell : map.cells()) {
    const char floor = map.floor(cell);
    const glm::dvec2 centre = board.centre_of(cell);
    const glm::ivec2 left = cell - glm::ivec2(1, 0);
    if (floor == symbol::kRail) {
      add_under_rail(patches, board, centre);
    } else if (floor == symbol::kBridge) {
      add_bridge(patches, board, cell);
    } else if (symbol::is_diagonal(floor)) {
      add_diagonal(patches, board, cell);
    } else if (map.thing(cell) == symbol::kHole) {
      add_round_hole(patches, Floor{floor}, centre);
    } else if (cell.x > 0 && map.floor(left) == floor && map.thing(left) != symbol::kHole) {
      patches.back() = rectangle(Floor{floor}, patches.back().corners.front(), centre + kHalfCell);
    } else {
      patches.push_back(rectangle(Floor{floor}, centre - kHalfCell, centre + kHalfCell));
    }
  }
  std::erase_if(patches, [](const Patch& patch) { return patch.floor == Floor::none; });
  return patches;
}

std::vector<Segment> borders(const Board& board,
                             const std::function<bool(Floor inside, Floor outside)>& divides) {
  std::vector<Segment> pieces;
  for (const auto& [floor, corners] : board.patches()) {
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      const Segment side{corners[corner], corners[(corner + 1) % corners.size()]};
      const glm::dvec2 outward = -kProbe * turned_right(side.direction());
      const auto count =
          static_cast<int>(std::max(std::lround(glm::distance(side.from, side.to) / kGrain), 1L));
      const glm::dvec2 stride = (side.to - side.from) / static_cast<double>(count);
      for (int index = 0; index < count; ++index) {
        const glm::dvec2 from = side.from + stride * static_cast<double>(index);
        if (divides(floor, board.floor_at(from + 0.5 * stride + outward))) {
          pieces.push_back({from, from + stride});
        }
      }
    }
  }
  return joined(pieces);
}

}  // namespace poise::tilt
