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

  Torque operator+(Torque other) const { return {left + other.left, right + other.right}; }

  [[nodiscard]] double net() const { return right - left; }
  [[nodiscard]] double larger() const { return std::max(left, right); }

  /// From -1 (all on the left) to 1 (all on the right).
  [[nodiscard]] double imbalance() const { return larger() > 0.0 ? net() / larger() : 0.0; }
  [[nodiscard]] bool balanced() const {
    return larger() > 0.0 && std::abs(imbalance()) < kWinningError;
  }

  /// Where a free beam comes to rest, counter-clockwise in radians.
  [[nodiscard]] double tilt() const {
    return kFullTilt * portable::tanh((left - right) / kTorqueScale);
  }
};

}  // namespace poise::sand
