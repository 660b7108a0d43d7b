#pragma once

#include <glad/gl.h>

#include <array>

#include "gfx/camera.hpp"
#include "gfx/programs.hpp"

namespace poise::gfx {

/// While this lives, drawing goes to a camera's area of the window, with a cleared depth buffer.
class Viewport {
 public:
  Viewport(const Camera& camera, float pixels_per_point, Programs& programs);
  ~Viewport();
  Viewport(const Viewport&) = delete;
  Viewport& operator=(const Viewport&) = delete;

  [[nodiscard]] const Camera& camera() const { return camera_; }
  [[nodiscard]] Programs& programs() const { return programs_; }
  [[nodiscard]] glm::vec2 pixels() const { return pixels_; }
  [[nodiscard]] float pixels_per_point() const { return pixels_per_point_; }
  /// How many pixels something of size 1 spans at distance 1.
  [[nodiscard]] float focal_pixels() const { return 0.5F * pixels_.y / camera_.spread().y; }

 private:
  Camera camera_;
  float pixels_per_point_;
  Programs& programs_;
  glm::vec2 pixels_{};
  std::array<GLint, 4> whole_{};
};

}  // namespace poise::gfx
