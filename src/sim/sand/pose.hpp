#pragma once

#include <glm/vec2.hpp>

#include "core/portable_math.hpp"
#include "sim/sand/rules.hpp"

namespace poise::sand {

/// A beam's frame: its origin is the middle of the plank's underside, and its x runs along it.
struct Pose {
  float cos = 1.0F;
  float sin = 0.0F;
  glm::vec2 origin{0.0F, kPivotHeight};

  /// Of Classic's beam.
  static Pose at(double angle) {
    return {static_cast<float>(portable::cos(angle)), static_cast<float>(portable::sin(angle))};
  }

  [[nodiscard]] glm::vec2 turn(glm::vec2 v) const {
    return {v.x * cos - v.y * sin, v.x * sin + v.y * cos};
  }
  [[nodiscard]] glm::vec2 turn_back(glm::vec2 v) const {
    return {v.x * cos + v.y * sin, v.y * cos - v.x * sin};
  }
  [[nodiscard]] glm::vec2 to_world(glm::vec2 on_beam) const { return turn(on_beam) + origin; }
  [[nodiscard]] glm::vec2 to_beam(glm::vec2 in_world) const { return turn_back(in_world - origin); }

  bool operator==(const Pose&) const = default;
};

}  // namespace poise::sand
