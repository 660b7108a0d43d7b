#include "gfx/mesh.hpp"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>
#include <vector>

namespace poise::gfx {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;

/// Leaves out a half that has collapsed, as at a pole.
void add_quad(std::vector<Mesh::Vertex>& triangles, const std::array<Mesh::Vertex, 4>& corners) {
  for (const std::size_t first : {0U, 2U}) {
    const std::array half{corners[first], corners[first + 1], corners[(first + 2) % 4]};
    const glm::vec3 area =
        glm::cross(half[1].position - half[0].position, half[2].position - half[0].position);
    if (glm::length(area) > 1e-6F) {
      triangles.insert(triangles.end(), half.begin(), half.end());
    }
  }
}

}  // namespace

Mesh::Mesh(std::span<const Vertex> triangles) : buffer_({{3}, {3}}), count_(triangles.size()) {
  buffer_.replace(triangles);
}

Mesh Mesh::box(glm::vec3 low, glm::vec3 high) {
  std::vector<Vertex> triangles;
  for (int axis = 0; axis < 3; ++axis) {
    for (const float side : {-1.0F, 1.0F}) {
      const auto corner = [&](float across, float up) {
        glm::vec3 normal{};
        normal[axis] = side;
        glm::vec3 signs = normal;
        signs[(axis + 1) % 3] = across * side;
        signs[(axis + 2) % 3] = up;
        return Vertex{glm::mix(low, high, 0.5F + 0.5F * signs), normal};
      };
      add_quad(triangles, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
    }
  }
  return Mesh(triangles);
}

Mesh Mesh::lathe(std::span<const Ring> outline, int segments) {
  const auto vertex = [&](std::size_t ring, int segment) {
    const float angle =
        2.0F * kPi * static_cast<float>(segment % segments) / static_cast<float>(segments);
    const auto swept = [angle](glm::vec2 flat) {
      return glm::vec3(flat.x * std::sin(angle), flat.y, flat.x * std::cos(angle));
    };
    return Vertex{swept(outline[ring].position), swept(outline[ring].normal)};
  };
  std::vector<Vertex> triangles;
  for (std::size_t ring = 0; ring + 1 < outline.size(); ++ring) {
    for (int segment = 0; segment < segments; ++segment) {
      add_quad(triangles, {vertex(ring, segment), vertex(ring, segment + 1),
                           vertex(ring + 1, segment + 1), vertex(ring + 1, segment)});
    }
  }
  return Mesh(triangles);
}

Mesh Mesh::turned(std::span<const glm::vec2> outline, int segments) {
  std::vector<Ring> rings;
  for (std::size_t index = 0; index + 1 < outline.size(); ++index) {
    const glm::vec2 along = glm::normalize(outline[index + 1] - outline[index]);
    rings.push_back({outline[index], {along.y, -along.x}});
    rings.push_back({outline[index + 1], {along.y, -along.x}});
  }
  return lathe(rings, segments);
}

Mesh Mesh::sphere(int segments) {
  const int bands = segments / 2;
  std::vector<Ring> rings;
  for (int ring = 0; ring <= bands; ++ring) {
    const float angle = kPi * static_cast<float>(ring) / static_cast<float>(bands);
    const glm::vec2 point{std::sin(angle), -std::cos(angle)};
    rings.push_back({point, point});
  }
  return lathe(rings, segments);
}

}  // namespace poise::gfx
