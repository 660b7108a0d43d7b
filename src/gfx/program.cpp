#include "gfx/program.hpp"

#include <fmt/core.h>

#include <array>
#include <glm/gtc/type_ptr.hpp>
#include <stdexcept>

#include "core/embedded.hpp"

namespace poise::gfx {
namespace {

constexpr GLsizei kLogLength = 1024;

GLenum stage_of(std::string_view file) {
  if (file.ends_with(".geom")) {
    return GL_GEOMETRY_SHADER;
  }
  return file.ends_with(".vert") ? GL_VERTEX_SHADER : GL_FRAGMENT_SHADER;
}

void check(GLuint object, GLenum status, auto get_status, auto get_log, std::string_view file) {
  GLint succeeded = GL_FALSE;
  get_status(object, status, &succeeded);
  if (succeeded == GL_FALSE) {
    std::array<char, kLogLength> log{};
    get_log(object, kLogLength, nullptr, log.data());
    throw std::runtime_error(fmt::format("the graphics driver rejected {}: {}", file, log.data()));
  }
}

}  // namespace

Program::Program(const ShaderFiles& files) {
  for (const std::string_view file : files) {
    if (file.empty()) {
      break;
    }
    const ShaderObject shader(stage_of(file));
    const std::string_view source = embedded(file);
    const char* const text = source.data();
    const auto length = static_cast<GLint>(source.size());
    glShaderSource(shader.name(), 1, &text, &length);
    glCompileShader(shader.name());
    check(shader.name(), GL_COMPILE_STATUS, glGetShaderiv, glGetShaderInfoLog, file);
    glAttachShader(program_.name(), shader.name());  // which keeps it alive
  }
  glLinkProgram(program_.name());
  check(program_.name(), GL_LINK_STATUS, glGetProgramiv, glGetProgramInfoLog, files.front());
}

const Program& Program::use() const {
  glUseProgram(program_.name());
  return *this;
}

GLint Program::location(const char* uniform) const {
  return glGetUniformLocation(program_.name(), uniform);
}

const Program& Program::set(const char* uniform, int value) const {
  glUniform1i(location(uniform), value);
  return *this;
}

const Program& Program::set(const char* uniform, float value) const {
  glUniform1f(location(uniform), value);
  return *this;
}

const Program& Program::set(const char* uniform, glm::vec2 value) const {
  glUniform2fv(location(uniform), 1, glm::value_ptr(value));
  return *this;
}

const Program& Program::set(const char* uniform, glm::vec3 value) const {
  glUniform3fv(location(uniform), 1, glm::value_ptr(value));
  return *this;
}

const Program& Program::set(const char* uniform, glm::vec4 value) const {
  glUniform4fv(location(uniform), 1, glm::value_ptr(value));
  return *this;
}

const Program& Program::set(const char* uniform, const glm::mat4& value) const {
  glUniformMatrix4fv(location(uniform), 1, GL_FALSE, glm::value_ptr(value));
  return *this;
}

const Program& Program::set(const char* uniform, std::span<const glm::vec2> values) const {
  glUniform2fv(location(uniform), static_cast<GLsizei>(values.size()), glm::value_ptr(values[0]));
  return *this;
}

const Program& Program::set(const char* uniform, std::span<const glm::vec4> values) const {
  glUniform4fv(location(uniform), static_cast<GLsizei>(values.size()), glm::value_ptr(values[0]));
  return *this;
}

}  // namespace poise::gfx
