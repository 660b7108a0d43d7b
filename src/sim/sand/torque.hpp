#pragma once

#include <algorithm>
#include <cmath>

#include "core/portable_math.hpp"
#include "sim/sand/rules.hpp"

namespace poise::sand {

/// Each side's sum of mass × distance from the pivot, in grams × units.
struct Torque {
  double left = 0.0;
  double right = 0.0;

  /// Of a `mass` at `arm` to the right of the pivot. Lifting one side counts for the other.
  static Torque of(double mass, double arm) {
    return {std::max(0.0, -mass * arm), std::max(0.0, mass * arm)};
  }

  Torque operator+(Torque other) const { return {left + other.left, right + other.right}; }

  [[nodiscard]] double net() const { return right - left; }
  [[nodiscard]] double larger() const { return std::max(left, right); }

  /// From -1 (all on the left) to 1 (all on the right).
  [[nodiscard]] double imbalance() const { return larger() > 0.0 ? net() / larger() : 0.0; }
  [[nodiscard]] bool balanced() const {
    return larger() > 0.0 && std::abs(imbalance()) < kWinningError;
  }

  /// Where a free beam comes to rest, counter-clockwise in radians.
  [[nodiscard]] double tilt(double swing) const {
    return swing * portable::tanh((left - right) / kTorqueScale);
  }
};

}  // namespace poise::sand
