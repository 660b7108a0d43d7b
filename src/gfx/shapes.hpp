#pragma once

#include <optional>
#include <vector>

#include "core/color.hpp"
#include "gfx/flat_view.hpp"
#include "gfx/programs.hpp"
#include "gfx/vertex_buffer.hpp"

namespace poise::gfx {

/// A rounded box, which its fields can make a disc, a triangle, an arc, a glow or a shadow.
/// Lengths are in world units.
struct Shape {
  glm::vec2 centre{};
  glm::vec2 size{};
  Color color = palette::kWhite;
  std::optional<Color> bottom_color{};  ///< for a vertical gradient
  float angle = 0.0F;                   ///< counter-clockwise, rad
  float corner = 0.0F;                  ///< radius
  float top_share = 1.0F;               ///< the top's width as a share of the bottom's
  float bend = 0.0F;                    ///< if not 0, it curves round a point this far above
  float blur = 0.0F;                    ///< how far the edge fades each way
  float bevel = 0.0F;                   ///< width of a rim that catches the light
};

Shape disc(glm::vec2 centre, float radius, Color color);
Shape line(glm::vec2 from, glm::vec2 to, float width, Color color);

/// Draws flat shapes with smooth edges from their distance fields, in the order added.
class Shapes {
 public:
  Shapes();

  void add(const Shape& shape) { shapes_.push_back(shape); }

  /// Draws what was added, in one call, and forgets it.
  void flush(const FlatView& view, Programs& programs);

 private:
  struct Vertex {
    glm::vec4 world_and_local;
    glm::vec4 outline;  // half width at the bottom and at the top, half height, corner
    glm::vec4 finish;   // bend, blur, bevel, angle
    Color color;
    Color bottom_color;
  };

  VertexBuffer<Vertex> buffer_;
  std::vector<Shape> shapes_;
  std::vector<Vertex> vertices_;
};

}  // namespace poise::gfx
