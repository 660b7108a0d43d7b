#include "gfx/viewport.hpp"

namespace poise::gfx {

Viewport::Viewport(const Camera& camera, float pixels_per_point, Programs& programs)
    : camera_(camera), pixels_per_point_(pixels_per_point), programs_(programs) {
  glGetIntegerv(GL_VIEWPORT, whole_.data());
  const Rect area = camera.area.rounded();
  const glm::ivec2 corner = glm::round(glm::vec2(area.min.x, area.max.y) * pixels_per_point);
  const glm::ivec2 size = glm::max(glm::round(area.size() * pixels_per_point), 1.0F);
  pixels_ = size;
  glClear(GL_DEPTH_BUFFER_BIT);  // before the scissor, as clearing it all is the fast way
  glViewport(corner.x, whole_[3] - corner.y, size.x, size.y);
  glScissor(corner.x, whole_[3] - corner.y, size.x, size.y);  // a viewport does not clip points
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_DEPTH_TEST);
}

Viewport::~Viewport() {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_SCISSOR_TEST);
  glViewport(whole_[0], whole_[1], whole_[2], whole_[3]);
}

}  // namespace poise::gfx
