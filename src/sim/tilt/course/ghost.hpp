#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "core/timestep.hpp"

namespace poise::tilt {

/// The path of a ball from the first tilt to the goal. It holds no inputs, so it plays the same
/// whatever becomes of the physics.
struct Ghost {
  static constexpr int kMostPoints = 10 * 60 * kStepsPerSecond;  ///< a longer run leaves none

  std::vector<glm::vec3> path;  ///< at the start, and after each step

  /// Between steps too. None once it has finished.
  [[nodiscard]] std::optional<glm::vec3> position(double steps) const;
};

}  // namespace poise::tilt
