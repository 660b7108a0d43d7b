#include "sim/tilt/ball.hpp"

#include <algorithm>
#include <cmath>

#include "core/portable_math.hpp"

namespace poise::tilt {
namespace {

constexpr glm::dvec3 kUp{0.0, 1.0, 0.0};
constexpr double kStillSpeed = 1e-9;     // drag alone would never quite stop it
constexpr double kOutOfSight = -5000.0;  // where its fall ends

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

}  // namespace

void Ball::roll(glm::dvec3 pull) {
  velocity = (velocity + glm::dvec3(pull.x, 0.0, pull.z) * kStepSeconds) * kSpeedKeptPerStep;
  if (glm::length(velocity) < kStillSpeed) {
    velocity = {};
  }
  position += velocity * kStepSeconds;
  spin = rolling_spin(velocity, kUp);
  orientation = turned(orientation, spin);
}

void Ball::fall(glm::dvec3 pull) {
  if (position.y < kOutOfSight) {
    velocity = {};
    return;
  }
  for (const int axis : {0, 2}) {
    // Past the edge the game is over, so a slope may not draw the ball back on.
    const bool over_edge = position.y > 0.0 && std::abs(position[axis]) > kHalfWidth;
    pull[axis] = over_edge && pull[axis] * position[axis] < 0.0 ? 0.0 : pull[axis];
  }
  velocity += pull * kStepSeconds;
  position += velocity * kStepSeconds;

  const glm::dvec3 nearest =
      glm::clamp(position, {-kHalfWidth, -kThickness, -kHalfWidth}, {kHalfWidth, 0.0, kHalfWidth});
  const double distance = glm::distance(position, nearest);
  if (distance < kBallRadius && distance > 0.0) {
    const glm::dvec3 normal = (position - nearest) / distance;
    position = nearest + normal * kBallRadius;
    velocity -= normal * std::min(glm::dot(velocity, normal), 0.0);
    spin = rolling_spin(velocity, normal);
  }
  orientation = turned(orientation, spin);
}

double Ball::margin() const {
  return kHalfWidth - std::max(std::abs(position.x), std::abs(position.z));
}

}  // namespace poise::tilt
