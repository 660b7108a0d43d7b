#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "core/color.hpp"
#include "gfx/program.hpp"
#include "gfx/vertex_buffer.hpp"
#include "gfx/viewport.hpp"

namespace poise::gfx {

struct Glow {
  glm::vec3 position;
  float radius;  ///< in world units; if negative, in window points whatever the distance
  Color color;
};

/// Soft points of light that add to what is behind them: halos, sparks, stars.
class Glows {
 public:
  Glows();

  void add(const Glow& glow) { glows_.push_back(glow); }

  /// Draws what was added, in one call, and forgets it.
  void flush(const Viewport& viewport);

 private:
  Program program_;
  VertexBuffer<Glow> buffer_;
  float largest_point_;
  std::vector<Glow> glows_;
};

}  // namespace poise::gfx
