#include "sim/lab/fluid/liquid.hpp"

#include <algorithm>
#include <cmath>

namespace poise::fluid {
namespace {

/// The support radius in spacings, which gives a particle twenty neighbours.
constexpr float kSupport = 2.4F;

/// The share of the support radius that sound and flow together may cross in a substep.
/// Resting water begins to shiver at 1.
constexpr float kCourantNumber = 0.7F;

/// Of the pressure in a real impact, which is density × sound speed × closing speed.
constexpr float kImpactShare = 0.05F;

/// Viscosity evens out velocities at up to this many ν/h² a second: its kernel's integral, 40/3,
/// and half as much again for squeezed water.
constexpr float kViscousRate = 20.0F;

/// The sum of `term(distance)` over a square lattice, seen from one of its points.
float lattice_sum(float spacing, const auto& term) {
  const int reach = static_cast<int>(kSupport);
  float sum = 0.0F;
  for (int row = -reach; row <= reach; ++row) {
    for (int column = -reach; column <= reach; ++column) {
      sum += term(spacing * std::sqrt(static_cast<float>(row * row + column * column)));
    }
  }
  return sum;
}

}  // namespace

Liquid::Liquid(float spacing) : smoothing{kSupport * spacing} {
  mass = kRestDensity / lattice_sum(spacing, [&](float r) { return smoothing.poly6(r); });
  // The gradient of x should be 1. Over all directions, x² averages half of r².
  gradient_gain = kRestDensity / mass / lattice_sum(spacing, [&](float r) {
                    return -0.5F * r * smoothing.spiky_gradient(r);
                  });
}

float Liquid::stable_substep(float speed) const {
  const float radius = smoothing.radius;
  const float crossing_rate = (sound_speed + speed) / (kCourantNumber * radius);
  return 1.0F / (crossing_rate + kViscousRate * viscosity / (radius * radius));
}

float Liquid::impact_damping() const { return kImpactShare * kRestDensity * sound_speed; }

}  // namespace poise::fluid
