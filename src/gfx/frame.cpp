#include "gfx/frame.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "gfx/gl_object.hpp"

namespace poise::gfx {

void begin_frame(glm::ivec2 pixels, Color ground) {
  glViewport(0, 0, pixels.x, pixels.y);
  glClearColor(ground.r, ground.g, ground.b, 1.0F);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_PROGRAM_POINT_SIZE);
  glUseProgram(
      0);  // ImGui restores the current program, which a mode that has gone may have deleted
}

float largest_point_size() {
  std::array<GLfloat, 2> range{};
  glGetFloatv(GL_POINT_SIZE_RANGE, range.data());
  return range[1];
}

bool is_software_renderer() {
  const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  constexpr std::array kNames{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
  return std::ranges::any_of(
      kNames, [&](const char* name) { return renderer.find(name) != std::string_view::npos; });
}

std::vector<std::uint8_t> capture(glm::ivec2 pixels, const std::function<void()>& draw) {
  const Framebuffer target;
  const Renderbuffer color;
  const Renderbuffer depth;
  glBindFramebuffer(GL_FRAMEBUFFER, target.name());
  const auto attach = [pixels](const Renderbuffer& buffer, GLenum format, GLenum attachment) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.name());
    glRenderbufferStorage(GL_RENDERBUFFER, format, pixels.x, pixels.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.name());
  };
  attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  draw();

  const std::size_t row_bytes = 3 * static_cast<std::size_t>(pixels.x);
  std::vector<std::uint8_t> rows(row_bytes * pixels.y);
  for (int row = 0; row < pixels.y; ++row) {
    glReadPixels(0, pixels.y - 1 - row, pixels.x, 1, GL_RGB, GL_UNSIGNED_BYTE,
                 &rows[row * row_bytes]);
  }
  return rows;  // deleting the target binds the window again
}

}  // namespace poise::gfx
