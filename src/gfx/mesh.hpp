#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>

#include "gfx/vertex_buffer.hpp"

namespace poise::gfx {

/// Triangles that are counter-clockwise seen from outside. The edge from the last corner of each to
/// its first is not smoothed, so it should lie inside a flat face, as a quad's diagonal does.
class Mesh {
 public:
  struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
  };

  /// A point of an outline that is turned about the y axis; x is its distance from the axis.
  struct Ring {
    glm::vec2 position;
    glm::vec2 normal;
  };

  explicit Mesh(std::span<const Vertex> triangles);

  static Mesh box(glm::vec3 low, glm::vec3 high);
  /// `outline` runs from the bottom to the top. Two rings in one place make a sharp edge.
  static Mesh lathe(std::span<const Ring> outline, int segments);
  /// The same with a sharp edge at every point.
  static Mesh turned(std::span<const glm::vec2> outline, int segments);
  /// Of radius 1.
  static Mesh sphere(int segments);

  /// For a shape that changes from frame to frame.
  void replace(std::span<const Vertex> triangles) {
    buffer_.replace(triangles);
    count_ = triangles.size();
  }

  void draw() const { buffer_.draw(GL_TRIANGLES, count_); }

 private:
  VertexBuffer<Vertex> buffer_;
  std::size_t count_;
};

}  // namespace poise::gfx
