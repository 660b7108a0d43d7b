#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "sim/lab/nbody/bodies.hpp"
#include "sim/lab/nbody/parameters.hpp"

namespace poise::nbody {

/// Where a preset starts, with its centre of mass at rest at the origin, and what suits it.
struct Start {
  Bodies bodies{};
  Gravity gravity{};
  double dt = 0.0;                     ///< pleasant to watch at 60 steps a second
  std::vector<std::uint8_t> galaxy{};  ///< that each body is in; empty for other presets
};

Start make_start(Preset preset, int count, std::uint64_t seed);

/// The Sun and then the eight planets outward at J2000, in AU, days and solar masses.
Start solar_system();

/// A star cluster of mass 1 and scale 1, in equilibrium.
Start plummer_sphere(int count, Random& random);

/// Two discs about to pass each other. Bodies 0 and 1 are their central masses.
Start colliding_galaxies(int count, Random& random);

}  // namespace poise::nbody
