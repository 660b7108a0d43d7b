#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "sim/lab/boids/survey.hpp"

namespace poise::boids::test {

/// What each boid sees, by testing every pair: no grid, no SIMD and no threads.
inline std::vector<Surroundings> survey_all_pairs(const Boids& boids, World world,
                                                  float perception) {
  std::vector<Surroundings> all(boids.size());
  const float personal_space = kPersonalSpace * perception;
  for (std::size_t index = 0; index < boids.size(); ++index) {
    Surroundings& seen = all[index];
    for (std::size_t other = 0; other < boids.size(); ++other) {
      glm::vec3 offset = boids.position(other) - boids.position(index);
      for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(offset[axis]) > 0.5F * world.size) {
          offset[axis] -= std::copysign(world.size, offset[axis]);
        }
      }
      const float squared = glm::dot(offset, offset);
      if (other == index || squared >= perception * perception) {
        continue;
      }
      ++seen.neighbours;
      seen.offsets += offset;
      seen.velocities += boids.velocity(other);
      if (squared < personal_space * personal_space) {
        seen.crowding += offset / std::max(squared, kTouching * kTouching);
      }
    }
  }
  return all;
}

}  // namespace poise::boids::test
