#include "gfx/lines.hpp"

#include "gfx/state.hpp"

namespace poise::gfx {

Lines::Lines() : buffer_({{4}, {4}}) {}

void Lines::add_box(glm::vec3 low, glm::vec3 high, float width, Color color) {
  const int corners = low.z == high.z ? 4 : 8;
  const auto corner = [&](int bits) {
    return glm::mix(low, high, glm::bvec3((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0));
  };
  for (int bits = 0; bits < corners; ++bits) {
    for (int axis = 1; axis < corners; axis *= 2) {
      if ((bits & axis) == 0) {
        add(corner(bits), corner(bits | axis), width, color);
      }
    }
  }
}

void Lines::flush(const Viewport& viewport) {
  const NoDepthWrites see_through;
  viewport.programs()
      .use({"line.vert", "line.geom", "line.frag"})
      .set("u_to_clip", viewport.camera().to_clip())
      .set("u_viewport_pixels", viewport.pixels())
      .set("u_pixels_per_point", viewport.pixels_per_point());
  buffer_.replace(ends_);
  buffer_.draw(GL_LINES, ends_.size());
  ends_.clear();
}

}  // namespace poise::gfx
