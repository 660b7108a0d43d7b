#include "gfx/backdrop.hpp"

#include "gfx/state.hpp"

namespace poise::gfx {

void Backdrop::draw(const FlatView& view, Programs& programs, Rect world,
                    float grid_spacing) const {
  programs.use({"backdrop.vert", "backdrop.frag", "dither.frag"})
      .set("u_to_clip", view.to_clip())
      .set("u_corners", glm::vec4(world.min, world.max))
      .set("u_spacing", grid_spacing)
      .set("u_cell_pixels", grid_spacing * view.pixels_per_unit());
  const Switched opaque(GL_BLEND, false);  // blending costs a software renderer dearly
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace poise::gfx
