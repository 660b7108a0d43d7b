#include "gfx/glows.hpp"

#include "gfx/frame.hpp"
#include "gfx/state.hpp"

namespace poise::gfx {

Glows::Glows()
    : program_({"glow.vert", "glow.frag"}),
      buffer_({{4}, {4}}),
      largest_point_(largest_point_size()) {}

void Glows::flush(const Viewport& viewport) {
  const NoDepthWrites see_through;
  program_.use()
      .set("u_to_clip", viewport.camera().to_clip())
      .set("u_focal_pixels", viewport.focal_pixels())
      .set("u_pixels_per_point", viewport.pixels_per_point())
      .set("u_largest_point", largest_point_);
  buffer_.replace(glows_);
  buffer_.draw(GL_POINTS, glows_.size());
  glows_.clear();
}

}  // namespace poise::gfx
