#pragma once

#include "gfx/flat_view.hpp"
#include "gfx/programs.hpp"

namespace poise::gfx {

/// A softly lit wall with a faint grid, behind a flat scene.
class Backdrop {
 public:
  /// Covers `world`, whose `min` is its lower left corner.
  void draw(const FlatView& view, Programs& programs, Rect world, float grid_spacing) const;

 private:
  VertexArray no_vertices_;
};

}  // namespace poise::gfx
