#pragma once

#include <glm/gtc/quaternion.hpp>

#include "sim/tilt/rules.hpp"

namespace poise::tilt {

/// In the platform's axes.
struct Ball {
  glm::dvec3 position{0.0, kBallRadius, 0.0};
  glm::dvec3 velocity{};
  glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
  glm::dvec3 spin{};  ///< rad/s

  /// One step on the platform, where `pull` is gravity's acceleration.
  void roll(glm::dvec3 pull);
  /// One step past the edge: round it, then through the air.
  void fall(glm::dvec3 pull);

  [[nodiscard]] glm::dvec2 place() const { return {position.x, position.z}; }
  [[nodiscard]] glm::dvec2 heading() const { return {velocity.x, velocity.z}; }
  /// From its centre to the nearest edge; negative once past it.
  [[nodiscard]] double margin() const;
};

}  // namespace poise::tilt
