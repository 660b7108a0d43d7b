#include "gfx/scenery.hpp"

#include "gfx/state.hpp"

namespace poise::gfx {

Scenery Scenery::hall(float floor_y, float grid_spacing) {
  return {{"scenery.vert", "haze.frag", "dither.frag", "hall.frag"}, [=](const Program& program) {
            program.set("u_floor_y", floor_y).set("u_spacing", grid_spacing);
          }};
}

Scenery Scenery::haze() {
  return {{"scenery.vert", "haze.frag", "dither.frag", "bare_hall.frag"}, [](const Program&) {}};
}

void Scenery::draw(const Viewport& viewport) const {
  const Switched everywhere(GL_DEPTH_TEST, false);
  fill_gaps(viewport);
}

void Scenery::fill_gaps(const Viewport& viewport) const {
  const Camera& camera = viewport.camera();
  const Switched opaque(GL_BLEND, false);
  const NoDepthWrites hides_nothing;
  tune_(viewport.programs()
            .use(shaders_)
            .set("u_axes", glm::mat4(camera.axes()))
            .set("u_spread", camera.spread())
            .set("u_eye", camera.eye()));
  glBindVertexArray(no_vertices_.name());
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

}  // namespace poise::gfx
