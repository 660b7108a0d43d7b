#pragma once

#include "gfx/vertex_buffer.hpp"
#include "gfx/viewport.hpp"
#include "sim/lab/ocean.hpp"

namespace poise::ocean {

/// Low over the water, ahead and to the left.
inline constexpr glm::vec3 kTowardSun{-0.2822F, 0.1309F, -0.9504F};

/// The water, from under the eye to the horizon (see ocean.vert).
class SeaSurface {
 public:
  /// The grid has `rows` rows and as many columns.
  explicit SeaSurface(int rows);

  void draw(const Sea& sea, double time, const gfx::Viewport& viewport) const;
  [[nodiscard]] int rows() const { return rows_; }

 private:
  int rows_;
  gfx::VertexBuffer<glm::vec2> grid_;
  gfx::Buffer triangles_;
};

}  // namespace poise::ocean
