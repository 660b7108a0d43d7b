#pragma once

#include "gfx/camera.hpp"
#include "ui/screen.hpp"

namespace poise::tilt {

/// Divides the stage into a banner, `status`, and the picture under it, which it returns.
Rect cut_playfield(const ui::Screen& screen, Rect& status);

/// Where everything is on the screen, in window points.
struct Layout {
  explicit Layout(const ui::Screen& screen);

  Rect status;
  gfx::Camera camera;  ///< shows the whole platform at any tilt; its area is the playfield
  Rect run, records, story, spirit_level;
  Rect bot, restart, reset;
};

}  // namespace poise::tilt
