#pragma once

#include <functional>
#include <glm/mat4x4.hpp>

#include "gfx/gl_object.hpp"

namespace poise::gfx {

/// Depths as a distant light sees them, for a sampler2DShadow.
class ShadowMap {
 public:
  /// Comes before `render`, and costs nothing if the size is the same.
  void resize(int size);

  /// Runs `draw_casters` into the map, then returns to the target that was being drawn to.
  void render(const std::function<void()>& draw_casters) const;
  void bind() const { glBindTexture(GL_TEXTURE_2D, depths_.name()); }

  /// The projection that covers a sphere, looking against `toward_light`.
  static glm::mat4 projection(glm::vec3 toward_light, glm::vec3 centre, float radius);

 private:
  int size_ = 0;
  Texture depths_;
  Framebuffer target_;
};

}  // namespace poise::gfx
