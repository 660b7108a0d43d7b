#pragma once

#include <glm/vec2.hpp>

#include "core/portable_math.hpp"
#include "sim/sand/rules.hpp"

namespace poise::sand {

/// The beam's frame at one angle: its origin is the pivot and its x runs along the plank.
struct Pose {
  float cos = 1.0F;
  float sin = 0.0F;

  static Pose at(double angle) {
    return {static_cast<float>(portable::cos(angle)), static_cast<float>(portable::sin(angle))};
  }

  [[nodiscard]] glm::vec2 turn(glm::vec2 v) const {
    return {v.x * cos - v.y * sin, v.x * sin + v.y * cos};
  }
  [[nodiscard]] glm::vec2 turn_back(glm::vec2 v) const {
    return {v.x * cos + v.y * sin, v.y * cos - v.x * sin};
  }
  [[nodiscard]] glm::vec2 to_world(glm::vec2 on_beam) const {
    return turn(on_beam) + glm::vec2(0.0F, kPivotHeight);
  }
  [[nodiscard]] glm::vec2 to_beam(glm::vec2 in_world) const {
    return turn_back(in_world - glm::vec2(0.0F, kPivotHeight));
  }

  bool operator==(const Pose&) const = default;
};

}  // namespace poise::sand
