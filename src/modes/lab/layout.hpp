#pragma once

#include "ui/screen.hpp"

namespace poise::lab {

/// Where everything is on the screen, in window points.
struct Layout {
  Layout(const ui::Screen& screen, int preset_count);

  Rect picture, explanation, plot;
  Rect presets, settings, speed;
  Rect pause, step, reset;
};

}  // namespace poise::lab
