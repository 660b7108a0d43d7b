#pragma once

#include <glad/gl.h>

#include <utility>

namespace poise::gfx {

/// Owns one OpenGL object. `Kind` says how to create and destroy it.
template <typename Kind>
class GlObject {
 public:
  template <typename... Arguments>
  explicit GlObject(Arguments... arguments) : name_(Kind::create(arguments...)) {}
  ~GlObject() { Kind::destroy(name_); }  // OpenGL ignores the name 0

  GlObject(const GlObject&) = delete;
  GlObject& operator=(const GlObject&) = delete;
  GlObject(GlObject&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(name_, other.name_);
    return *this;
  }

  [[nodiscard]] GLuint name() const { return name_; }

 private:
  GLuint name_;
};

/// For objects that come from a glGen… and glDelete… pair, which GLAD holds in variables.
template <auto& Generate, auto& Delete>
struct GeneratedKind {
  static GLuint create() {
    GLuint name = 0;
    Generate(1, &name);
    return name;
  }
  static void destroy(GLuint name) { Delete(1, &name); }
};

/// For objects that come from a glCreate… function.
template <auto& Create, auto& Delete>
struct CreatedKind {
  static GLuint create(auto... arguments) { return Create(arguments...); }
  static void destroy(GLuint name) { Delete(name); }
};

using Buffer = GlObject<GeneratedKind<glGenBuffers, glDeleteBuffers>>;
using VertexArray = GlObject<GeneratedKind<glGenVertexArrays, glDeleteVertexArrays>>;
using Texture = GlObject<GeneratedKind<glGenTextures, glDeleteTextures>>;
using Framebuffer = GlObject<GeneratedKind<glGenFramebuffers, glDeleteFramebuffers>>;
using Renderbuffer = GlObject<GeneratedKind<glGenRenderbuffers, glDeleteRenderbuffers>>;
using ShaderObject = GlObject<CreatedKind<glCreateShader, glDeleteShader>>;
using ProgramObject = GlObject<CreatedKind<glCreateProgram, glDeleteProgram>>;

}  // namespace poise::gfx
