#include "sim/tilt/board/board.hpp"

#include <fmt/core.h>

#include "sim/tilt/board/outline.hpp"

namespace poise::tilt {
namespace {

constexpr double kHoleCatch = kHoleRadius - 0.8;  // inside the polygon that is drawn
// From a cell's centre: its corner, then a push from a moving solid and a roll, both at top speed.
constexpr double kNearGap = 0.75 * kCellWidth + 2.0 * kTopSpeed * kStepSeconds;

void check_footing(const TextMap& map, glm::ivec2 cell) {
  const char floor = map.floor(cell);
  const char thing = map.thing(cell);
  const bool unfit = floor == symbol::kRail || floor == TextMap::kNothing ||
                     symbol::is_diagonal(floor) ||
                     (floor == symbol::kBridge && thing == symbol::kHole) ||
                     (Floor{floor} == Floor::pit && thing != symbol::kCoin);
  if (thing != TextMap::kNothing && unfit) {
    throw MapError(cell.y, fmt::format("the '{}' in column {} has no floor to stand on", thing,
                                       2 * cell.x + 2));
  }
}

}  // namespace

Board::Board(std::string_view text, Legend legend) : map_(text, legend) {
  for (const glm::ivec2 cell : map_.cells()) {
    check_footing(map_, cell);
  }
  add_rails();
  for (const glm::dvec2 place : places_of(symbol::kBumper)) {
    solids_.push_back({{place, place}, kBumperRadius, kBumperKick});
  }
  index_solids();
  patches_ = patches_of(*this);
  edges_ = borders(
      *this, [](Floor inside, Floor outside) { return is_level(inside) && !is_level(outside); });
}

/// Rails join across a corner only where they do not already join round it.
void Board::add_rails() {
  const auto is_rail = [this](glm::ivec2 cell) { return map_.floor(cell) == symbol::kRail; };
  std::vector<Segment> pieces;
  for (const glm::ivec2 cell : map_.cells()) {
    if (!is_rail(cell)) {
      continue;
    }
    bool alone = true;
    for (const glm::ivec2 way : {glm::ivec2(1, 0), {0, 1}, {1, 1}, {-1, 1}}) {
      const bool round_corner =
          way.x != 0 && way.y != 0 &&
          (is_rail({cell.x + way.x, cell.y}) || is_rail({cell.x, cell.y + 1}));
      if (is_rail(cell + way) && !round_corner) {
        pieces.push_back({centre_of(cell), centre_of(cell + way)});
      }
      alone = alone && !is_rail(cell + way) && !is_rail(cell - way);
    }
    if (alone) {
      solids_.push_back({{centre_of(cell), centre_of(cell)}, 2.0 * kRailRadius});
    }
  }
  for (const Segment& rail : joined(pieces)) {
    solids_.push_back({rail});
  }
}

void Board::index_solids() {
  for (const glm::ivec2 cell : map_.cells()) {
    std::vector<int>& nearby = solids_by_cell_.emplace_back();
    for (int index = 0; index < std::ssize(solids_); ++index) {
      if (solids_[index].gap(centre_of(cell)) < kNearGap) {
        nearby.push_back(index);
      }
    }
  }
}

std::span<const int> Board::solids_near(glm::dvec2 place) const {
  const glm::ivec2 cell = glm::clamp(cell_at(place), glm::ivec2(0), map_.size() - 1);
  return solids_by_cell_[cell.y * map_.size().x + cell.x];
}

std::vector<glm::dvec2> Board::places_of(char thing) const {
  std::vector<glm::dvec2> places;
  for (const glm::ivec2 cell : map_.find(thing)) {
    places.push_back(centre_of(cell));
  }
  return places;
}

bool Board::bridges(glm::ivec2 cell, glm::ivec2 way) const {
  const char beside = map_.floor(cell + way);
  return beside == symbol::kBridge || whole_floor(cell + way) != Floor::none;
}

Floor Board::whole_floor(glm::ivec2 cell) const {
  const char floor = map_.floor(cell);
  const bool partial =
      floor == symbol::kRail || floor == symbol::kBridge || symbol::is_diagonal(floor);
  return partial ? Floor::none : Floor{floor};
}

glm::ivec2 Board::floored_corner(glm::ivec2 cell) const {
  const int side = whole_floor({cell.x - 1, cell.y}) != Floor::none ? -1 : 1;
  return {side, map_.floor(cell) == symbol::kRising ? side : -side};
}

Floor Board::floor_at(glm::dvec2 place) const {
  const glm::ivec2 cell = cell_at(place);
  const glm::dvec2 offset = place - centre_of(cell);
  const char floor = map_.floor(cell);
  if (floor == symbol::kRail) {
    return floor_under_rail(cell, offset);
  }
  if (floor == symbol::kBridge) {
    const glm::ivec2 way = glm::sign(offset) * glm::step(0.5 * kBridgeWidth, glm::abs(offset));
    return (way.x == 0 || way.y == 0) && bridges(cell, way) ? Floor::plain : Floor::none;
  }
  if (symbol::is_diagonal(floor)) {
    const glm::ivec2 corner = floored_corner(cell);
    return glm::dot(offset, glm::dvec2(corner)) > 0.0 ? whole_floor({cell.x + corner.x, cell.y})
                                                      : Floor::none;
  }
  const bool in_hole = map_.thing(cell) == symbol::kHole && glm::length(offset) < kHoleCatch;
  return in_hole ? Floor::none : Floor{floor};
}

/// The floors round a rail reach up to it: a point takes that of the nearest cell that is no rail.
Floor Board::floor_under_rail(glm::ivec2 cell, glm::dvec2 offset) const {
  const glm::ivec2 across{offset.x < 0.0 ? -1 : 1, 0};
  const glm::ivec2 along{0, offset.y < 0.0 ? -1 : 1};
  const glm::ivec2 nearest = std::abs(offset.x) > std::abs(offset.y) ? across : along;
  for (const glm::ivec2 way : {nearest, across + along - nearest, across + along}) {
    if (map_.floor(cell + way) != symbol::kRail) {
      return whole_floor(cell + way);
    }
  }
  return Floor::plain;
}

bool Board::rail_along(const Segment& edge) const {
  return std::ranges::any_of(solids_near(edge.middle()), [&](int index) {
    const Segment& rail = solids_[index].axis;
    return std::max(rail.distance(edge.from), rail.distance(edge.to)) < kRailRadius;
  });
}

glm::dvec2 Board::nearest_edge(glm::dvec2 place) const {
  const auto edge = std::ranges::min_element(
      edges_, {}, [place](const Segment& segment) { return segment.distance(place); });
  return edge == edges_.end() ? half_size() : edge->nearest(place);
}

}  // namespace poise::tilt
