#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "core/rect.hpp"

namespace poise::gfx {

/// An orthographic camera. It relates world units (y up), window points (y down), which the
/// pointer uses, and drawable pixels, which OpenGL uses.
class FlatView {
 public:
  /// Shows `world_size` around `world_centre`, as large as fits in `area` of the window.
  FlatView(glm::vec2 world_centre, glm::vec2 world_size, Rect area, glm::vec2 window_size,
           float pixels_per_point)
      : points_per_unit_(area.fit(world_size).width() / world_size.x),
        pixels_per_point_(pixels_per_point),
        origin_(area.centre() - world_centre * axes()),
        window_size_(window_size) {}

  [[nodiscard]] glm::vec2 to_window(glm::vec2 world) const { return origin_ + world * axes(); }
  [[nodiscard]] glm::vec2 to_world(glm::vec2 window) const { return (window - origin_) / axes(); }

  [[nodiscard]] float points_per_unit() const { return points_per_unit_; }
  [[nodiscard]] float pixels_per_unit() const { return points_per_unit_ * pixels_per_point_; }

  /// For shaders: clip = world * xy + zw.
  [[nodiscard]] glm::vec4 to_clip() const {
    const glm::vec2 corner = 2.0F * origin_ / window_size_ - 1.0F;
    return {2.0F * points_per_unit_ / window_size_, corner.x, -corner.y};
  }

 private:
  [[nodiscard]] glm::vec2 axes() const { return {points_per_unit_, -points_per_unit_}; }

  float points_per_unit_;
  float pixels_per_point_;
  glm::vec2 origin_;
  glm::vec2 window_size_;
};

}  // namespace poise::gfx
