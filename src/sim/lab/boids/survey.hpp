#pragma once

#include <glm/vec3.hpp>
#include <span>

#include "sim/lab/boids/boids.hpp"
#include "sim/lab/neighbour_grid.hpp"

namespace poise::boids {

/// A neighbour is too close within this share of the perception.
inline constexpr float kPersonalSpace = 0.5F;

/// Nearer boids count as this far apart, in m, so that separation stays finite.
inline constexpr float kTouching = 0.01F;

/// What one boid sees: sums over all others that are nearer than its perception.
struct Surroundings {
  int neighbours = 0;
  glm::vec3 offsets{};     ///< to them
  glm::vec3 velocities{};  ///< theirs
  glm::vec3 crowding{};    ///< offset / distance², to those too close
};

/// Fills in each boid's surroundings. `grid` has sorted the boids with `perception` as its reach.
void survey(const Boids& boids, const NeighbourGrid& grid, World world, float perception,
            std::span<Surroundings> surroundings);

}  // namespace poise::boids
