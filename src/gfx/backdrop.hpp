#pragma once

#include "gfx/flat_view.hpp"
#include "gfx/program.hpp"

namespace poise::gfx {

/// A softly lit wall with a faint grid, behind a flat scene.
class Backdrop {
 public:
  Backdrop();

  /// Covers `world`, whose `min` is its lower left corner.
  void draw(const FlatView& view, Rect world, float grid_spacing) const;

 private:
  Program program_;
  VertexArray no_vertices_;
};

}  // namespace poise::gfx
