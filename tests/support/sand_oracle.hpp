#pragma once

#include <cmath>

#include "core/timestep.hpp"
#include "sim/sand/kernels.hpp"

namespace poise::sand::test {

/// What the vector kernel `fall` does, one grain at a time.
inline void fall_one_by_one(FallingGrains& grains, const Obstacles& obstacles,
                            std::vector<int>& touching) {
  const auto covers = [](const Bed& bed, glm::vec2 point) {
    const Grid& grid = bed.grid();
    const float scale = 1.0F / grid.pitch;
    return (point.y - grid.ground) * scale <=
           bed.top(grid.column_at(point.x * scale + grid.middle()));
  };
  const float wall = kBoxHalfWidth - 0.5F * obstacles.floor.grid().pitch;
  for (int index = 0; index < grains.size(); ++index) {
    glm::vec2 velocity = grains.velocity(index) - glm::vec2(0.0F, kGravity * kStepSecondsF);
    glm::vec2 position = grains.position(index) + velocity * kStepSecondsF;
    if (std::abs(position.x) > wall) {
      position.x = std::copysign(wall, position.x);
      velocity.x *= -kWallRestitution;
    }
    grains.set(index, position, velocity);
    bool touches = covers(obstacles.floor, position) ||
                   (obstacles.roofs && obstacles.roofs->contains(position));
    for (const auto& [bed, pose, ends] : obstacles.trays) {
      const glm::vec2 local = pose.to_beam(position);
      touches = touches || (local.x > ends.x && local.x < ends.y && local.y > -kPlankCatchDepth &&
                            covers(*bed, local));
    }
    if (touches) {
      touching.push_back(index);
    }
  }
}

}  // namespace poise::sand::test
