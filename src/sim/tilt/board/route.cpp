#include "sim/tilt/board/route.hpp"

#include <cmath>
#include <limits>
#include <queue>

namespace poise::tilt {
namespace {

constexpr double kNoWay = std::numeric_limits<double>::infinity();

// Bends are measured between chords, which are long enough to hide the lattice's zigzag.
constexpr int kChordStrides = 4;
constexpr int kChordsAhead = 6;
constexpr double kBendPerRoom = 1.1;  // the radius of a right-angled bend that fits the room
constexpr double kTopSpeedRoom = 22.0;
constexpr int kMostAimStrides = 6;
constexpr double kMostCut = 0.4;  // of a bend, as a share of the room there

}  // namespace

// Dijkstra's search, outward from the targets. The queue breaks ties by index.
Route::Route(const Terrain& terrain, std::span<const glm::dvec2> targets,
             std::span<const Segment> jumps)
    : lattice_(terrain.lattice()) {
  for (int point = 0; point < lattice_.count(); ++point) {
    points_.push_back({kNoWay, terrain.room(point)});
  }
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto offer = [&](int point, double cost, int next) {
    if (cost < points_[point].cost) {
      points_[point].cost = cost;
      points_[point].next = next;
      queue.emplace(cost, point);
    }
  };
  for (const glm::dvec2 target : targets) {
    offer(lattice_.nearest(target), 0.0, kNone);
  }
  while (!queue.empty()) {
    const auto [cost, point] = queue.top();
    queue.pop();
    if (cost > points_[point].cost) {
      continue;
    }
    const glm::dvec2 place = lattice_.place_of(point);
    for (const glm::ivec2 way : kEightWays) {
      const int from = point - way.y * lattice_.size.x - way.x;
      // Points on the lattice's border are never open, so no way wraps round it.
      if (from >= 0 && from < lattice_.count() && terrain.open(from) && points_[from].cost > cost) {
        const double length = glm::length(glm::dvec2(way));
        offer(from,
              cost + Lattice::kSpacing * length * terrain.cost(from, glm::dvec2(way) / length),
              point);
      }
    }
    for (const Segment& jump : jumps) {
      if (jump.to == place) {
        offer(lattice_.nearest(jump.from), cost + kCellWidth, kNone);
      }
    }
  }
}

int Route::entry(glm::dvec2 place) const {
  int best = lattice_.nearest(place);
  if (points_[best].cost < kNoWay) {
    return best;
  }
  best = kNone;
  double least = kBallRadius;  // too short to reach across a rail
  lattice_.around({place, place}, least, [&](int point) {
    const double distance = glm::distance(lattice_.place_of(point), place);
    if (points_[point].cost < kNoWay && distance < least) {
      best = point;
      least = distance;
    }
  });
  return best;
}

int Route::advanced(int point, int strides) const {
  for (; strides > 0 && points_[point].next != kNone; --strides) {
    point = points_[point].next;
  }
  return point;
}

std::optional<double> Route::cost_from(glm::dvec2 place) const {
  const int point = entry(place);
  return point == kNone ? std::nullopt : std::optional(points_[point].cost);
}

glm::dvec2 Route::ahead(glm::dvec2 place, double distance) const {
  const int point = entry(place);
  const auto strides = static_cast<int>(distance / Lattice::kSpacing);
  return point == kNone ? place : lattice_.place_of(advanced(point, strides));
}

/// As far ahead as it can be while the straight line there stays near the route.
int Route::aim_from(glm::dvec2 place, int entry) const {
  int aim = advanced(entry, 1);
  for (int strides = 2; strides <= kMostAimStrides; ++strides) {
    const int farther = advanced(aim, 1);
    const Segment line{place, lattice_.place_of(farther)};
    for (int passed = advanced(entry, 1); passed != farther; passed = points_[passed].next) {
      if (line.distance(lattice_.place_of(passed)) > kMostCut * points_[passed].room) {
        return aim;
      }
    }
    aim = farther;
  }
  return aim;
}

glm::dvec2 Route::velocity_at(glm::dvec2 place, Pace pace) const {
  int point = entry(place);
  if (point == kNone) {
    return {};
  }
  const double room = std::min(points_[point].room, points_[advanced(point, kChordStrides)].room);
  const int aim = aim_from(place, point);
  if (lattice_.place_of(aim) == place) {
    return {};
  }

  double speed = pace.top_speed * std::min(std::sqrt(room / kTopSpeedRoom), 1.0);
  double travelled = 0.0;
  const auto slow_to = [&](double squared_speed) {
    const double braking_room = std::max(travelled - Lattice::kSpacing * kChordStrides, 0.0);
    speed = std::min(speed, std::sqrt(squared_speed + 2.0 * pace.grip * braking_room));
  };
  glm::dvec2 last_way{};
  for (int chord = 0; chord < kChordsAhead; ++chord) {
    const int next = advanced(point, kChordStrides);
    if (next == point) {
      slow_to(pace.arrival * pace.arrival);
      break;
    }
    const Segment line{lattice_.place_of(point), lattice_.place_of(next)};
    if (const double bend = 1.0 - glm::dot(line.direction(), last_way); chord > 0 && bend > 0.0) {
      slow_to(pace.grip * kBendPerRoom * points_[point].room / bend);
    }
    travelled += glm::distance(line.from, line.to);
    last_way = line.direction();
    point = next;
  }
  return speed * glm::normalize(lattice_.place_of(aim) - place);
}

}  // namespace poise::tilt
