#pragma once

#include <glm/vec2.hpp>

#include "sim/lab/fluid/particles.hpp"

// What happens to each particle by itself in one substep.
namespace poise::fluid {

/// A spoon in the water, in the box's own axes.
struct Pointer {
  glm::vec2 position{};  ///< m
  glm::vec2 velocity{};  ///< m/s
  float radius = 0.0F;   ///< m
};

struct Substep {
  float seconds = 0.0F;
  glm::vec2 gravity{};       ///< m/s²
  float speed_limit = 0.0F;  ///< m/s
  glm::vec2 low{};           ///< the corners that no particle's centre may pass
  glm::vec2 high{};
};

/// Drags the water within the pointer's radius toward the pointer's velocity.
void stir(Particles& particles, const Pointer& pointer, const Substep& substep);

/// Updates velocity and then position.
void advance(Particles& particles, const Fields& fields, const Substep& substep);

}  // namespace poise::fluid
