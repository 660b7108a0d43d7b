#pragma once

#include <span>
#include <vector>

#include "gfx/mesh.hpp"
#include "sim/tilt/board/solid.hpp"

namespace poise::tilt {

/// Builds a mesh by giving heights to shapes in plan, whose corners run clockwise on the map.
class Extrusion {
 public:
  /// A convex shape that faces up.
  void add_top(std::span<const glm::dvec2> corners, double height);
  /// The same facing down. It is never seen, but only faces turned from the light cast shadows.
  void add_underside(std::span<const glm::dvec2> corners, double height);
  /// A wall that faces to the left of `line`.
  void add_side(const Segment& line, double bottom, double top);
  /// A flat band along the right of `line`.
  void add_strip(const Segment& line, double width, double height);
  /// A solid's round-ended sides and underside, and its top.
  void add_sides(const Solid& solid, double bottom, double top);
  void add_top(const Solid& solid, double height);

  [[nodiscard]] bool empty() const { return triangles_.empty(); }
  [[nodiscard]] gfx::Mesh mesh() const { return gfx::Mesh(triangles_); }

 private:
  /// `corners` are convex, and clockwise seen from outside.
  void add_face(std::span<const gfx::Mesh::Vertex> corners);
  void add_side(const Segment& line, const Segment& normals, double bottom, double top);

  std::vector<gfx::Mesh::Vertex> triangles_;
};

}  // namespace poise::tilt
