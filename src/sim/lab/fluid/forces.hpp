#pragma once

#include <glm/vec2.hpp>

#include "sim/lab/fluid/liquid.hpp"
#include "sim/lab/fluid/particles.hpp"
#include "sim/lab/neighbour_grid.hpp"

// The two sums over neighbours that make up smoothed-particle hydrodynamics. Each wall is a mirror:
// the water's image behind it adds to density and pushes back like more water.
namespace poise::fluid {

struct Water {
  const Particles& particles;
  const NeighbourGrid& grid;  ///< has sorted the particles, with the support radius as its reach
  const Liquid& liquid;
  glm::vec2 box;  ///< m
};

/// Sets each particle's volume and pressure.
void find_pressures(const Water& water, Fields& fields);

/// Sets each particle's acceleration by pressure and viscosity, after `find_pressures`.
void find_accelerations(const Water& water, Fields& fields);

}  // namespace poise::fluid
