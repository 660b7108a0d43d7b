#include "sim/tilt/board/terrain.hpp"

#include "sim/tilt/board/outline.hpp"

namespace poise::tilt {
namespace {

constexpr double kLeastRoom = 5.0;  // with less, a diagonal between two points could cut a corner
constexpr double kAmpleGap = 14.0;
constexpr double kBumperRoom = 6.0;   // touching a bumper is as bad as being this near a drop
constexpr double kStirSpeed = 300.0;  // as a belt, so that going against it is a last resort

// Added to a cost of 1.
constexpr double kBrinkCost = 7.0;
constexpr double kScrapeCost = 1.5;
constexpr double kSlowFloorCost = 1.5;
constexpr double kShunnedCost = 8.0;
constexpr double kCostPerHeadwind = 0.005;  // for each unit of a belt's speed

/// 1 at no distance, easing to 0 at `ample`.
double nearness(double distance, double ample) {
  const double share = 1.0 - std::min(distance / ample, 1.0);
  return share * share;
}

}  // namespace

void Lattice::around(const Segment& segment, double reach,
                     const std::function<void(int)>& visit) const {
  const int first = nearest(glm::min(segment.from, segment.to) - reach);
  const int last = nearest(glm::max(segment.from, segment.to) + reach);
  for (int row = first / size.x; row <= last / size.x; ++row) {
    for (int column = first % size.x; column <= last % size.x; ++column) {
      visit(row * size.x + column);
    }
  }
}

Terrain::Terrain(const Board& board) : lattice_(board) {
  for (int point = 0; point < lattice_.count(); ++point) {
    const Floor floor = board.floor_at(lattice_.place_of(point));
    points_.push_back({floor, surface_of(floor).velocity});
  }
  for (const Segment& edge :
       borders(board, [](Floor /*inside*/, Floor outside) { return outside == Floor::none; })) {
    lattice_.around(edge, board.rail_along(edge) ? 0.0 : kAmpleRoom, [&](int point) {
      points_[point].room = std::min(points_[point].room, edge.distance(lattice_.place_of(point)));
    });
  }
  for (const Solid& solid : board.solids()) {
    block(solid);
  }
}

void Terrain::block(const Solid& solid) {
  lattice_.around(solid.axis, solid.radius + kBallRadius + kAmpleRoom, [&](int index) {
    Point& point = points_[index];
    const double gap = solid.gap(lattice_.place_of(index));
    point.gap = std::min(point.gap, gap);
    point.room = solid.kick > 0.0 ? std::min(point.room, gap + kBumperRoom) : point.room;
  });
}

void Terrain::shun(glm::dvec2 place, double reach) {
  lattice_.around({place, place}, reach, [&](int point) {
    points_[point].shunned |= glm::distance(lattice_.place_of(point), place) < reach;
  });
}

void Terrain::stir(const Solid& solid) {
  const glm::dvec2 hub = solid.axis.middle();
  const double reach = glm::distance(hub, solid.axis.to) + solid.radius + kBallRadius;
  lattice_.around({hub, hub}, reach, [&](int point) {
    const glm::dvec2 place = lattice_.place_of(point);
    if (place != hub && glm::distance(place, hub) < reach) {
      points_[point].flow = kStirSpeed * glm::normalize(solid.velocity_at(place));
    }
  });
}

bool Terrain::open(int point) const {
  const Point& here = points_[point];
  return here.floor != Floor::none && here.room >= kLeastRoom && here.gap >= 0.0;
}

double Terrain::cost(int point, glm::dvec2 way) const {
  const Point& here = points_[point];
  const bool slow = here.floor == Floor::felt || here.floor == Floor::pit;
  const double tailwind = glm::dot(here.flow, way);
  return 1.0 + kBrinkCost * nearness(here.room, kAmpleRoom) +
         kScrapeCost * nearness(here.gap, kAmpleGap) + (slow ? kSlowFloorCost : 0.0) +
         (here.shunned ? kShunnedCost : 0.0) -
         kCostPerHeadwind * (tailwind < 0.0 ? 2.0 * tailwind : 0.5 * tailwind);
}

}  // namespace poise::tilt
