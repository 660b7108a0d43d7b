#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <span>

#include "core/rect.hpp"

namespace poise::gfx {

struct Ray {
  glm::vec3 origin;
  glm::vec3 direction;  ///< of length 1
};

/// A perspective camera that looks at `target` from a point on a sphere round it, with y up.
struct Camera {
  Rect area{};  ///< of the window, in points
  glm::vec3 target{};
  float distance = 1.0F;
  float yaw = 0.0F;            ///< rad; at 0 it looks along -z
  float pitch = 0.0F;          ///< rad above the horizontal
  float field_of_view = 0.6F;  ///< rad, from top to bottom

  /// Columns: its right, its up, and from the target toward it.
  [[nodiscard]] glm::mat3 axes() const;
  [[nodiscard]] glm::vec3 eye() const;
  [[nodiscard]] glm::mat4 to_clip() const;
  /// The tangents of half its field of view, across and up.
  [[nodiscard]] glm::vec2 spread() const;

  /// None for a point behind the camera.
  [[nodiscard]] std::optional<glm::vec2> to_window(glm::vec3 point) const;
  [[nodiscard]] Ray ray_through(glm::vec2 window_point) const;
  /// Where the ray through a window point meets the plane that faces the camera at its target.
  [[nodiscard]] glm::vec3 point_under(glm::vec2 window_point) const;
  /// The same for the plane through its target with this `normal`, unless that is seen edge on.
  [[nodiscard]] glm::vec3 point_on_plane(glm::vec2 window_point, glm::vec3 normal) const;

  /// The least distance at which all of `points` are in view.
  [[nodiscard]] float distance_to_show(std::span<const glm::vec3> points) const;
};

}  // namespace poise::gfx
