#pragma once

#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>

#include "core/parameter.hpp"
#include "sim/lab/fluid/parameters.hpp"
#include "sim/lab/fluid/particles.hpp"

namespace poise::fluid {

/// The box and the water in it at the start. Lengths are in m.
struct Filling {
  explicit Filling(const Settings& settings);

  /// Of the water, in m². The droplet preset shares the block's between its pool and its ball.
  [[nodiscard]] float area() const { return block.x * block.y; }
  [[nodiscard]] float spacing() const { return std::sqrt(area() / static_cast<float>(count)); }

  /// Exactly `count` particles at rest. The seed nudges each, so no two runs splash alike.
  [[nodiscard]] Particles particles(std::uint64_t seed) const;

  Preset preset;
  int count;
  glm::vec2 box;
  glm::vec2 block;  ///< cut to fit the box
};

}  // namespace poise::fluid
