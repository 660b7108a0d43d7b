#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <vector>

namespace poise::boids {

/// A square or a cube from the origin to `size`, whose opposite edges are joined.
struct World {
  int dimensions = 3;
  float size = 1.0F;  // m

  [[nodiscard]] bool flat() const { return dimensions == 2; }
  [[nodiscard]] glm::vec3 extent() const { return {size, size, flat() ? 0.0F : size}; }

  /// The way from one place to another, across the edges where that is shorter.
  [[nodiscard]] glm::vec3 offset(glm::vec3 from, glm::vec3 to) const {
    return to - from - size * glm::round((to - from) / size);
  }

  /// Brings back a `position` that has just crossed an edge.
  [[nodiscard]] glm::vec3 wrapped(glm::vec3 position) const {
    for (int axis = 0; axis < 3; ++axis) {
      // In this order, since adding can round up to `size` itself.
      position[axis] += position[axis] < 0.0F ? size : 0.0F;
      position[axis] -= position[axis] >= size ? size : 0.0F;
    }
    return position;
  }
};

/// One array for each field, in m and m/s. In a flat world z and vz are 0.
struct Boids {
  std::vector<float> x, y, z;
  std::vector<float> vx, vy, vz;
  std::vector<std::uint32_t> id;  ///< 0 to size() - 1; it stays with a boid as its index changes

  [[nodiscard]] std::size_t size() const { return id.size(); }
  [[nodiscard]] glm::vec3 position(std::size_t index) const {
    return {x[index], y[index], z[index]};
  }
  [[nodiscard]] glm::vec3 velocity(std::size_t index) const {
    return {vx[index], vy[index], vz[index]};
  }

  [[nodiscard]] auto fields() { return std::array{&x, &y, &z, &vx, &vy, &vz}; }

  void set(std::size_t index, glm::vec3 position, glm::vec3 velocity) {
    x[index] = position.x;
    y[index] = position.y;
    z[index] = position.z;
    vx[index] = velocity.x;
    vy[index] = velocity.y;
    vz[index] = velocity.z;
  }
};

}  // namespace poise::boids
