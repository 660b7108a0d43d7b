#pragma once

#include <cmath>

#include "core/timestep.hpp"

namespace poise {

/// An angle that swings to a target with a slight overshoot.
struct Spring {
  static constexpr double kStiffness = 30.0;  // 1/s²
  static constexpr double kDamping = 8.0;     // 1/s
  static constexpr double kStill = 1e-8;      // rad and rad/s; the decay alone would never end

  double angle = 0.0;     // rad
  double velocity = 0.0;  // rad/s

  [[nodiscard]] Spring stepped(double target) const {
    if (std::abs(target - angle) < kStill && std::abs(velocity) < kStill) {
      return {target, 0.0};
    }
    const double acceleration = kStiffness * (target - angle) - kDamping * velocity;
    const double next_velocity = velocity + acceleration * kStepSeconds;
    return {angle + next_velocity * kStepSeconds, next_velocity};
  }
};

}  // namespace poise
