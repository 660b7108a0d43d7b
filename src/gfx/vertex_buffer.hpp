#pragma once

#include <cstddef>
#include <initializer_list>
#include <span>

#include "gfx/gl_object.hpp"

namespace poise::gfx {

/// One field of a vertex, of floats or shorts. The shader receives it as floats.
struct Attribute {
  GLint components;
  GLenum type = GL_FLOAT;
};

/// Describes the bound buffer's tightly packed fields to the bound vertex array.
void describe_vertices(std::initializer_list<Attribute> fields, std::size_t stride);

/// A VBO of `Vertex` with its vertex array.
template <typename Vertex>
class VertexBuffer {
 public:
  explicit VertexBuffer(std::initializer_list<Attribute> fields) {
    bind();
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    describe_vertices(fields, sizeof(Vertex));
  }

  /// Discards the contents and makes room for `count` vertices.
  void allocate(std::size_t count) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, bytes(count), nullptr, GL_DYNAMIC_DRAW);
  }

  void write(std::size_t first, std::span<const Vertex> vertices) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferSubData(GL_ARRAY_BUFFER, bytes(first), bytes(vertices.size()), vertices.data());
  }

  void replace(std::span<const Vertex> vertices) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    glBufferData(GL_ARRAY_BUFFER, bytes(vertices.size()), vertices.data(), GL_STREAM_DRAW);
  }

  void bind() const { glBindVertexArray(array_.name()); }

  void draw(GLenum primitive, std::size_t count) const {
    bind();
    glDrawArrays(primitive, 0, static_cast<GLsizei>(count));
  }

 private:
  static GLsizeiptr bytes(std::size_t count) {
    return static_cast<GLsizeiptr>(count * sizeof(Vertex));
  }

  VertexArray array_;
  Buffer buffer_;
};

}  // namespace poise::gfx
