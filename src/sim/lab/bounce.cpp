#include "sim/lab/bounce.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "core/hasher.hpp"
#include "core/timestep.hpp"

namespace poise::bounce {
namespace {

constexpr glm::dvec2 kLowest{kRadius - kRoomHalfWidth, kRadius};
constexpr glm::dvec2 kHighest{kRoomHalfWidth - kRadius, kRoomHeight - kRadius};
constexpr double kGrip = 0.4;             // the share of the way to the hand covered in a step
constexpr double kFastestThrow = 18.0;    // m/s
constexpr double kRollingFriction = 1.0;  // m/s²

}  // namespace

void Ball::retune(const Settings& settings) {
  gravity_ = settings.get(kGravity);
  restitution_ = settings.get(kRestitution);
}

void Ball::step(const Input& input) {
  ++steps_;
  if (input.hand) {
    follow(*input.hand);
    return;
  }
  if (!on_floor_) {
    move_vertically();
  }
  move_sideways();
}

void Ball::put(glm::dvec2 place) {
  position_ = glm::clamp(place, kLowest, kHighest);
  velocity_ = {};
  on_floor_ = false;
}

void Ball::follow(glm::dvec2 hand) {
  const glm::dvec2 to_go = glm::clamp(hand, kLowest, kHighest) - position_;
  velocity_ = glm::clamp(kGrip * to_go / kStepSeconds, -kFastestThrow, kFastestThrow);
  position_ += velocity_ * kStepSeconds;
  on_floor_ = false;
}

/// Follows the parabola exactly, and finds the time of each impact within the step.
void Ball::move_vertically() {
  double& y = position_.y;
  double& speed = velocity_.y;
  for (double left = kStepSeconds; !on_floor_;) {
    const double y_after = y + (speed - 0.5 * gravity_ * left) * left;
    if (y_after >= kLowest.y) {
      y = std::min(y_after, kHighest.y);
      speed -= gravity_ * left;
      speed *= y_after > kHighest.y && speed > 0.0 ? -restitution_ : 1.0;
      return;
    }
    const double drop = y - kLowest.y;
    const double impact_speed = std::sqrt(speed * speed + 2.0 * gravity_ * drop);
    // Two forms of one root: each is safe where the other would divide by zero.
    left -= speed < 0.0 ? 2.0 * drop / (impact_speed - speed) : (impact_speed + speed) / gravity_;
    left = std::max(left, 0.0);
    y = kLowest.y;
    speed = restitution_ * impact_speed;
    // All the bounces to come, ever shorter, take 2v / (g (1 - e)) between them.
    on_floor_ = 2.0 * speed <= gravity_ * (1.0 - restitution_) * left;
  }
  speed = 0.0;
}

void Ball::move_sideways() {
  if (on_floor_) {
    constexpr double kLoss = kRollingFriction * kStepSeconds;
    velocity_.x -= std::clamp(velocity_.x, -kLoss, kLoss);
  }
  const double x = position_.x + velocity_.x * kStepSeconds;
  position_.x = std::clamp(x, kLowest.x, kHighest.x);
  velocity_.x *= position_.x == x ? 1.0 : -restitution_;
}

double Ball::energy() const {
  return 0.5 * (velocity_.x * velocity_.x + velocity_.y * velocity_.y) +
         gravity_ * (position_.y - kRadius);
}

std::uint64_t Ball::hash() const {
  return Hasher().add(gravity_, restitution_, position_, velocity_, on_floor_, steps_).value();
}

}  // namespace poise::bounce
