#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "core/timestep.hpp"
#include "sim/lab/boids/survey.hpp"

// How one boid turns what it sees into its next velocity.
namespace poise::boids {

inline constexpr float kTopSpeed = 36.0F;    // m/s
inline constexpr float kStallSpeed = 22.0F;  // m/s; opposing rules cannot make a boid hover

/// Keeps turns round: at most 0.2 radians in a step.
inline constexpr float kMostAcceleration = 240.0F;  // m/s²

// What a weight of 1 means for each rule.
inline constexpr float kSeparationGain = 160.0F;  // m²/s²
inline constexpr float kAlignmentGain = 3.0F;     // 1/s
inline constexpr float kCohesionGain = 2.0F;      // 1/s²

struct Weights {
  float separation = 1.0F;
  float alignment = 1.0F;
  float cohesion = 1.0F;
};

/// What each rule asks for, weight included, in m/s².
struct Steering {
  glm::vec3 separation{};
  glm::vec3 alignment{};
  glm::vec3 cohesion{};

  [[nodiscard]] glm::vec3 total() const { return separation + alignment + cohesion; }
};

/// Acts on the boids within `radius` of a line of sight. In a flat world, look along z.
struct Pointer {
  enum class Effect : std::uint8_t { attract, scare };

  glm::vec3 origin{};
  glm::vec3 direction{0.0F, 0.0F, -1.0F};  ///< of any length
  float radius = 0.0F;                     ///< m
  Effect effect = Effect::attract;
};

inline Steering steer(const Surroundings& seen, glm::vec3 velocity, Weights weights) {
  if (seen.neighbours == 0) {
    return {};
  }
  const float share = 1.0F / static_cast<float>(seen.neighbours);
  return {.separation = -weights.separation * kSeparationGain * seen.crowding,
          .alignment = weights.alignment * kAlignmentGain * (share * seen.velocities - velocity),
          .cohesion = weights.cohesion * kCohesionGain * share * seen.offsets};
}

/// The acceleration toward or away from the pointer's ray: all that a boid can manage.
inline glm::vec3 pull(const Pointer& pointer, glm::vec3 position) {
  const glm::vec3 direction = glm::normalize(pointer.direction);
  const float along = std::max(glm::dot(position - pointer.origin, direction), 0.0F);
  const glm::vec3 to_ray = pointer.origin + along * direction - position;
  const float distance = glm::length(to_ray);
  const bool within = distance > kTouching && distance < pointer.radius;  // false for NaN
  if (!within) {
    return {};
  }
  const float sign = pointer.effect == Pointer::Effect::attract ? 1.0F : -1.0F;
  return sign * kMostAcceleration / distance * to_ray;
}

/// One step cannot change a velocity by as much as the stall speed, so the result has a heading.
inline glm::vec3 next_velocity(glm::vec3 velocity, glm::vec3 acceleration) {
  static_assert(kMostAcceleration * kStepSecondsF < kStallSpeed);
  const float allowed = kMostAcceleration / std::max(glm::length(acceleration), kMostAcceleration);
  velocity += allowed * kStepSecondsF * acceleration;
  const float speed = glm::length(velocity);
  return std::clamp(speed, kStallSpeed, kTopSpeed) / speed * velocity;
}

}  // namespace poise::boids
