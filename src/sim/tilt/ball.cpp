#include "sim/tilt/ball.hpp"

#include <algorithm>
#include <cmath>

#include "core/at_most.hpp"
#include "core/portable_math.hpp"

namespace poise::tilt {
namespace {

constexpr glm::dvec3 kUp{0.0, 1.0, 0.0};
constexpr double kStillSpeed = 1e-9;  // drag alone would never quite stop it
constexpr double kRestitution = 0.35;
constexpr double kLeastBounce = 25.0;  // slower than this, it settles against a solid
constexpr int kMostHitsPerMove = 4;    // what is left of a move after these is given up
constexpr double kCrushingOverlap = 0.5 * kBallRadius;

glm::dvec3 flat(glm::dvec2 plan) { return {plan.x, 0.0, plan.y}; }

/// The spin at which a ball does not slip on a surface.
glm::dvec3 rolling_spin(glm::dvec3 velocity, glm::dvec3 normal) {
  return glm::cross(normal, velocity) / kBallRadius;
}

glm::dquat turned(glm::dquat orientation, glm::dvec3 spin) {
  const double rate = glm::length(spin);
  if (rate == 0.0) {
    return orientation;
  }
  const double half_angle = 0.5 * rate * kStepSeconds;
  const glm::dquat turn(portable::cos(half_angle), spin * (portable::sin(half_angle) / rate));
  return glm::normalize(turn * orientation);
}

/// `vector` without any part that points against `normal`.
template <typename Vector>
Vector sliding(Vector vector, Vector normal) {
  return vector - normal * std::min(glm::dot(vector, normal), 0.0);
}

/// The ball in plan, on its way through one step.
struct Passage {
  const Board& board;
  std::span<const Solid> movers;
  glm::dvec2 place;
  glm::dvec2 velocity;
  Contact contact{};

  void rebound(const Solid& solid) {
    const glm::dvec2 normal = solid.normal(place);
    const double closing = glm::dot(solid.velocity_at(place) - velocity, normal);
    if (closing > 0.0) {
      const double leaving =
          std::max(closing > kLeastBounce ? kRestitution * closing : 0.0, solid.kick);
      velocity = at_most(velocity + normal * (closing + leaving), kTopSpeed);
      contact.impact = std::max(contact.impact, closing);
      contact.kicked = contact.kicked || solid.kick > 0.0;
    }
  }

  /// Goes along `move` as far as the first solid in the way, then on along that one's surface.
  void travel(glm::dvec2 move) {
    const std::span<const int> nearby = board.solids_near(place);
    for (int hit = 0; hit < kMostHitsPerMove; ++hit) {
      const Solid* first = nullptr;
      double clear = 1.0;
      const auto meet = [&](const Solid& solid) {
        if (const std::optional<double> share = solid.sweep(place, move); share && *share < clear) {
          first = &solid;
          clear = *share;
        }
      };
      for (const int index : nearby) {
        meet(board.solids()[index]);
      }
      std::ranges::for_each(movers, meet);

      place += clear * move;
      if (first == nullptr) {
        return;
      }
      rebound(*first);
      move = sliding((1.0 - clear) * move, first->normal(place));
    }
  }

  /// The push is swept like any other move, so a mover cannot force the ball through a rail.
  void give_way(const Solid& mover) {
    if (const double overlap = -mover.gap(place); overlap > kStillSpeed) {
      rebound(mover);
      travel(overlap * mover.normal(place));
      contact.pushed = true;
      contact.crushed = contact.crushed || -mover.gap(place) > kCrushingOverlap;
    }
  }
};

}  // namespace

Contact Ball::roll(const Board& board, const Surroundings& surroundings) {
  const Surface surface = surface_of(board.floor_at(place()));
  const glm::dvec2 gain = glm::dvec2(surroundings.pull.x, surroundings.pull.z) * kStepSeconds;
  const glm::dvec2 over_floor =
      (heading() - surface.velocity + gain) * (surface.kept * (1.0 - surroundings.drag));
  Passage passage{board, surroundings.movers, place(),
                  at_most(surface.velocity + over_floor, kTopSpeed)};
  if (glm::length(passage.velocity) < kStillSpeed) {
    passage.velocity = {};
  }
  for (const Solid& mover : surroundings.movers) {
    passage.give_way(mover);
  }
  passage.travel(passage.velocity * kStepSeconds);

  position = flat(passage.place) + position.y * kUp;
  velocity = flat(passage.velocity);
  spin = rolling_spin(velocity - flat(surface.velocity), kUp);
  orientation = turned(orientation, spin);
  return passage.contact;
}

void Ball::fall(const Board& board, glm::dvec3 pull, double lowest) {
  if (position.y <= lowest) {
    velocity = {};
    return;
  }
  const glm::dvec2 outward = place() - board.nearest_edge(place());
  if (position.y > 0.0 && outward != glm::dvec2(0.0)) {  // a slope may not draw it back on
    pull = sliding(pull, flat(glm::normalize(outward)));
  }
  velocity += pull * kStepSeconds;
  const glm::dvec2 landing = place() + heading() * kStepSeconds;
  if (position.y > -kThickness && is_level(board.floor_at(landing))) {  // the far side of a gap
    velocity -= (1.0 + kRestitution) * flat(heading());
    position.y += velocity.y * kStepSeconds;
  } else {
    position += velocity * kStepSeconds;
  }

  const glm::dvec3 nearest =
      flat(board.nearest_edge(place())) + std::clamp(position.y, -kThickness, 0.0) * kUp;
  const double distance = glm::distance(position, nearest);
  if (distance < kBallRadius && distance > 0.0) {
    const glm::dvec3 normal = (position - nearest) / distance;
    position = nearest + normal * kBallRadius;
    velocity = sliding(sliding(velocity, normal), -kUp);
    spin = rolling_spin(velocity, normal);
  }
  position.y = std::max(position.y, lowest);
  orientation = turned(orientation, spin);
}

void Ball::add_to(Hasher& hasher) const {
  hasher.add(position, velocity, spin, orientation.w, orientation.x, orientation.y, orientation.z);
}

}  // namespace poise::tilt
