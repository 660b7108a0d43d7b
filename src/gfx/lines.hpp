#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "core/color.hpp"
#include "gfx/vertex_buffer.hpp"
#include "gfx/viewport.hpp"

namespace poise::gfx {

/// Smooth lines of any width, drawn as triangles, since a core context may refuse wide lines.
/// Opaque ones have round ends, so a chain of them is one curve.
class Lines {
 public:
  Lines();

  /// `width` is in window points.
  void add(glm::vec3 from, glm::vec3 to, float width, Color color) {
    ends_.push_back({from, width, color});
    ends_.push_back({to, width, color});
  }
  /// The edges of a box, which may be flat.
  void add_box(glm::vec3 low, glm::vec3 high, float width, Color color);

  /// Draws what was added, in one call, and forgets it.
  void flush(const Viewport& viewport);

 private:
  struct End {
    glm::vec3 position;
    float width;
    Color color;
  };

  VertexBuffer<End> buffer_;
  std::vector<End> ends_;
};

}  // namespace poise::gfx
