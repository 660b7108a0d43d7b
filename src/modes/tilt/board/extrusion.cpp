#include "modes/tilt/board/extrusion.hpp"

#include <array>
#include <cmath>
#include <deque>
#include <numbers>

#include "modes/tilt/board/stage.hpp"

namespace poise::tilt {
namespace {

constexpr glm::vec3 kUp{0.0F, 1.0F, 0.0F};

/// Half a circle round each end. Larger solids get more sides.
std::vector<glm::dvec2> outline_of(const Solid& solid) {
  const int sides = 2 + static_cast<int>(0.6 * solid.radius);
  std::vector<glm::dvec2> corners;
  glm::dvec2 out = solid.radius * solid.axis.direction();
  for (const glm::dvec2 end : {solid.axis.to, solid.axis.from}) {
    for (int corner = solid.axis.from == solid.axis.to ? 1 : 0; corner <= sides; ++corner) {
      const double angle = std::numbers::pi * corner / sides;
      corners.push_back(end + std::sin(angle) * out - std::cos(angle) * turned_right(out));
    }
    out = -out;
  }
  return corners;
}

}  // namespace

/// Cuts off one corner after another, so that only cuts are ever a triangle's third edge.
void Extrusion::add_face(std::span<const gfx::Mesh::Vertex> corners) {
  std::deque<gfx::Mesh::Vertex> left(corners.begin(), corners.end());
  for (; left.size() >= 3; left.erase(left.begin(), left.begin() + 2)) {
    triangles_.insert(triangles_.end(), {left[2], left[1], left[0]});
    left.push_back(left.front());
  }
}

void Extrusion::add_top(std::span<const glm::dvec2> corners, double height) {
  std::vector<gfx::Mesh::Vertex> face;
  for (const glm::dvec2 corner : corners) {
    face.push_back({above(corner, height), kUp});
  }
  add_face(face);
}

void Extrusion::add_underside(std::span<const glm::dvec2> corners, double height) {
  add_top(std::vector(corners.rbegin(), corners.rend()), height);
}

void Extrusion::add_side(const Segment& line, const Segment& normals, double bottom, double top) {
  add_face(std::array<gfx::Mesh::Vertex, 4>{{{above(line.from, bottom), above(normals.from)},
                                             {above(line.to, bottom), above(normals.to)},
                                             {above(line.to, top), above(normals.to)},
                                             {above(line.from, top), above(normals.from)}}});
}

void Extrusion::add_side(const Segment& line, double bottom, double top) {
  const glm::dvec2 left = -turned_right(line.direction());
  add_side(line, {left, left}, bottom, top);
}

void Extrusion::add_strip(const Segment& line, double width, double height) {
  const glm::dvec2 across = width * turned_right(line.direction());
  add_top(std::array{line.from, line.to, line.to + across, line.from + across}, height);
}

void Extrusion::add_sides(const Solid& solid, double bottom, double top) {
  const std::vector<glm::dvec2> corners = outline_of(solid);
  add_underside(corners, bottom);
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Segment side{corners[index], corners[(index + 1) % corners.size()]};
    add_side(side, {solid.normal(side.from), solid.normal(side.to)}, bottom, top);
  }
}

void Extrusion::add_top(const Solid& solid, double height) { add_top(outline_of(solid), height); }

}  // namespace poise::tilt
