#pragma once

#include <glm/geometric.hpp>
#include <optional>

#include "gfx/camera.hpp"

namespace poise::lab {

/// Of `count` things at `position(index)`, the one that looks nearest to `pointer`, if it is near.
std::optional<std::size_t> pick(const gfx::Camera& camera, glm::vec2 pointer, std::size_t count,
                                auto position) {
  constexpr float kReach = 0.04F;  // as a share of the picture's height
  const gfx::Ray ray = camera.ray_through(pointer);
  float least_angle = kReach * camera.field_of_view;
  std::optional<std::size_t> nearest;
  for (std::size_t index = 0; index < count; ++index) {
    const float angle = glm::distance(glm::normalize(position(index) - ray.origin), ray.direction);
    if (angle < least_angle) {
      least_angle = angle;
      nearest = index;
    }
  }
  return nearest;
}

}  // namespace poise::lab
