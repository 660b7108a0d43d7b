#include "gfx/shadow_map.hpp"

#include <array>
#include <glm/gtc/matrix_transform.hpp>
#include <utility>

#include "gfx/state.hpp"

namespace poise::gfx {

void ShadowMap::resize(int size) {
  if (std::exchange(size_, size) == size) {
    return;
  }
  bind();
  glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT32F, size, size, 0, GL_DEPTH_COMPONENT, GL_FLOAT,
               nullptr);
  // With linear filtering, each look-up compares four texels and blends the answers.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

void ShadowMap::render(const std::function<void()>& draw_casters) const {
  GLint last_target = 0;
  std::array<GLint, 4> last_viewport{};
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &last_target);
  glGetIntegerv(GL_VIEWPORT, last_viewport.data());
  const Switched depth_test(GL_DEPTH_TEST, true);

  glBindFramebuffer(GL_FRAMEBUFFER, target_.name());
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.name(), 0);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);
  glViewport(0, 0, size_, size_);
  glClear(GL_DEPTH_BUFFER_BIT);
  draw_casters();

  glBindFramebuffer(GL_FRAMEBUFFER, last_target);
  glViewport(last_viewport[0], last_viewport[1], last_viewport[2], last_viewport[3]);
}

glm::mat4 ShadowMap::projection(glm::vec3 toward_light, glm::vec3 centre, float radius) {
  return glm::ortho(-radius, radius, -radius, radius, -radius, radius) *
         glm::lookAt(centre, centre - toward_light, glm::vec3(0.0F, 0.0F, -1.0F));
}

}  // namespace poise::gfx
