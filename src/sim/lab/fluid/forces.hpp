#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "sim/lab/fluid/bands.hpp"
#include "sim/lab/fluid/liquid.hpp"
#include "sim/lab/fluid/particles.hpp"

// The two sums over neighbours that make up smoothed-particle hydrodynamics. Each wall is a mirror:
// the water's image behind it adds to density and pushes back like more water.
namespace poise::fluid {

struct Water {
  const Particles& particles;
  const Bands& bands;  ///< has sorted the particles, with the support radius as its reach
  const Liquid& liquid;
  glm::vec2 box;  ///< m
};

/// For each task, and in it for each SIMD vector of particles: how many other vectors hold a
/// neighbour in some lane, and then the index at which each of them starts.
using Partners = std::vector<std::vector<int>>;

/// Sets each particle's volume and pressure, and lists the `partners` on the way.
void find_pressures(const Water& water, Partners& partners, Fields& fields);

/// Sets each particle's acceleration by pressure and viscosity, after `find_pressures`.
void find_accelerations(const Water& water, const Partners& partners, Fields& fields);

}  // namespace poise::fluid
