#include "gfx/sprites.hpp"

#include "gfx/frame.hpp"
#include "gfx/state.hpp"

namespace poise::gfx {

Sprites::Sprites(const ShaderFiles& shaders)
    : shaders_(shaders), buffer_({{4}, {4}}), largest_point_(largest_point_size()) {}

void Sprites::flush(const Viewport& viewport) {
  const NoDepthWrites see_through;
  viewport.programs()
      .use(shaders_)
      .set("u_to_clip", viewport.camera().to_clip())
      .set("u_viewport_pixels", viewport.pixels())
      .set("u_focal_pixels", viewport.focal_pixels())
      .set("u_pixels_per_point", viewport.pixels_per_point())
      .set("u_largest_point", largest_point_);
  buffer_.replace(sprites_);
  buffer_.draw(GL_POINTS, sprites_.size());
  sprites_.clear();
}

}  // namespace poise::gfx
