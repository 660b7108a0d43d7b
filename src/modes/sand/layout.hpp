#pragma once

#include "gfx/flat_view.hpp"
#include "ui/screen.hpp"

namespace poise::sand {

/// Where everything is on the screen, in window points.
struct Layout {
  explicit Layout(const ui::Screen& screen);

  Rect playfield;
  gfx::FlatView view;
  Rect status, torques;            // above and below the playfield
  Rect level, story, sand, grain;  // cards in the panel; the story is the help, then the result
  Rect undo, retry, show_me, reset;
};

}  // namespace poise::sand
