#pragma once

#include <algorithm>
#include <cmath>

#include "sim/lab/nbody/bodies.hpp"

namespace poise::nbody {

/// How many radii away a cell counts as far: the inverse of the opening angle, and the tree's one
/// trade of speed for accuracy. The numbers are fitted to hold the RMS force error of a Plummer
/// sphere near 0.2% at any count.
class Clearance {
 public:
  explicit Clearance(const Bodies& bodies) : total_mass_(static_cast<float>(bodies.total_mass())) {
    // Fewer bodies make wider leaves, across which the field bends more. They also leave time.
    constexpr float kManyBodies = 100'000;
    constexpr float kSparsenessPower = 0.06F;
    const float sparseness = std::max(kManyBodies / static_cast<float>(bodies.size()), 1.0F);
    for_count_ = std::pow(sparseness, kSparsenessPower);
  }

  /// A series errs by a share of its source's pull, so heavy cells are kept farther off.
  [[nodiscard]] float of_cell(float mass) const {
    constexpr float kWhenLight = 1.19F;
    constexpr float kAddedByAllMass = 2.0F;
    return for_count_ * (kWhenLight + kAddedByAllMass * std::sqrt(mass / total_mass_));
  }

 private:
  float total_mass_;
  float for_count_ = 1.0F;
};

}  // namespace poise::nbody
