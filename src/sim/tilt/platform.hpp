#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>

#include "core/at_most.hpp"
#include "core/portable_math.hpp"
#include "sim/tilt/rules.hpp"

namespace poise::tilt {

/// All that a player can do in one step: which way the ball should roll, -1 to 1 along x and z.
struct Input {
  glm::dvec2 tilt{};
};

struct Platform {
  glm::dvec2 slope{};  ///< rad by which the x and z axes point downhill

  /// One step toward a `tilt` from -1 to 1 on each axis. A diagonal is no steeper.
  void steer(glm::dvec2 tilt) {
    const glm::dvec2 target = at_most(tilt, 1.0) * kSteepestSlope;
    const bool arrives = glm::distance(slope, target) <= kSlopePerStep;
    slope = arrives ? target : slope + at_most(target - slope, kSlopePerStep);
  }

  /// The way gravity pulls, in the platform's axes. The ball and the picture both come from this,
  /// so the ball rolls downhill as drawn.
  [[nodiscard]] glm::dvec3 down() const {
    const glm::dvec2 along{portable::sin(slope.x), portable::sin(slope.y)};
    return {along.x, -std::sqrt(1.0 - glm::dot(along, along)), along.y};
  }

  /// From the platform's axes to the world's: the shortest turn that makes `down` vertical.
  [[nodiscard]] glm::dquat orientation() const { return {down(), glm::dvec3(0.0, -1.0, 0.0)}; }
};

}  // namespace poise::tilt
