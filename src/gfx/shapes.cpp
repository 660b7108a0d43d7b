#include "gfx/shapes.hpp"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <numbers>

namespace poise::gfx {
namespace {

constexpr std::array<glm::vec2, 6> kQuad{{{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};

/// In the shape's own frame.
Rect bounds_of(const Shape& shape, float margin) {
  const glm::vec2 half =
      0.5F * shape.size * glm::vec2(std::max(shape.top_share, 1.0F), 1.0F) + margin;
  if (shape.bend == 0.0F) {
    return {-half, half};
  }
  const float sweep = std::min(half.x / shape.bend, std::numbers::pi_v<float>);
  const float outer = shape.bend + half.y;
  const float half_width = outer * std::sin(std::min(sweep, 0.5F * std::numbers::pi_v<float>));
  const float rise = -std::min(outer * std::cos(sweep), (shape.bend - half.y) * std::cos(sweep));
  return {{-half_width, -half.y}, {half_width, shape.bend + rise}};
}

}  // namespace

Shape disc(glm::vec2 centre, float radius, Color color) {
  return {.centre = centre, .size = glm::vec2(2.0F * radius), .color = color, .corner = radius};
}

Shape line(glm::vec2 from, glm::vec2 to, float width, Color color) {
  return {.centre = 0.5F * (from + to),
          .size = {glm::distance(from, to) + width, width},
          .color = color,
          .angle = std::atan2(to.y - from.y, to.x - from.x),
          .corner = 0.5F * width};
}

Shapes::Shapes() : buffer_({{4}, {4}, {4}, {4}, {4}}) {}

void Shapes::flush(const FlatView& view, Programs& programs) {
  const float pixel = 1.0F / view.pixels_per_unit();
  for (const Shape& shape : shapes_) {
    const Rect bounds = bounds_of(shape, shape.blur + pixel);
    const glm::vec2 half = 0.5F * shape.size;
    const glm::mat2 turn(std::cos(shape.angle), std::sin(shape.angle), -std::sin(shape.angle),
                         std::cos(shape.angle));
    for (const glm::vec2 corner : kQuad) {
      const glm::vec2 local = bounds.at(corner);
      vertices_.push_back({{shape.centre + turn * local, local},
                           {half.x, half.x * shape.top_share, half.y, shape.corner},
                           {shape.bend, shape.blur, shape.bevel, shape.angle},
                           shape.color,
                           shape.bottom_color.value_or(shape.color)});
    }
  }
  programs.use({"shape.vert", "shape.frag"}).set("u_to_clip", view.to_clip()).set("u_pixel", pixel);
  buffer_.replace(vertices_);
  buffer_.draw(GL_TRIANGLES, vertices_.size());
  shapes_.clear();
  vertices_.clear();
}

}  // namespace poise::gfx
