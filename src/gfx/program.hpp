#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <string_view>

#include "gfx/gl_object.hpp"

namespace poise::gfx {

/// Embedded .vert, .geom and .frag files. A stage may have several, which is how shaders share
/// functions.
using ShaderFiles = std::array<std::string_view, 6>;

class Program {
 public:
  /// Throws with the driver's log.
  explicit Program(const ShaderFiles& files);

  /// Makes this the current program, which `set` needs.
  const Program& use() const;  // NOLINT(modernize-use-nodiscard): chaining is optional

  // NOLINTBEGIN(modernize-use-nodiscard)
  const Program& set(const char* uniform, int value) const;
  const Program& set(const char* uniform, float value) const;
  const Program& set(const char* uniform, glm::vec2 value) const;
  const Program& set(const char* uniform, glm::vec3 value) const;
  const Program& set(const char* uniform, glm::vec4 value) const;
  const Program& set(const char* uniform, const glm::mat4& value) const;
  const Program& set(const char* uniform, std::span<const glm::vec2> values) const;
  const Program& set(const char* uniform, std::span<const glm::vec4> values) const;
  // NOLINTEND(modernize-use-nodiscard)

 private:
  [[nodiscard]] GLint location(const char* uniform) const;

  ProgramObject program_;
};

}  // namespace poise::gfx
