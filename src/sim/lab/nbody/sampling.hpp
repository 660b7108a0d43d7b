#pragma once

#include <cmath>
#include <glm/vec3.hpp>
#include <numbers>

#include "core/random.hpp"

namespace poise::nbody {

/// Uniform between 0 and 1, and never either.
inline double draw_share(Random& random) {
  return (static_cast<double>(random.bits()) + 0.5) * 0x1p-32;
}

inline double draw_angle(Random& random) { return 2.0 * std::numbers::pi * draw_share(random); }

/// Uniform over the unit sphere.
inline glm::dvec3 draw_direction(Random& random) {
  const double z = 2.0 * draw_share(random) - 1.0;
  const double angle = draw_angle(random);
  const double ring = std::sqrt(1.0 - z * z);
  return {ring * std::cos(angle), ring * std::sin(angle), z};
}

}  // namespace poise::nbody
