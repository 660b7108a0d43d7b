#pragma once

#include "core/rect.hpp"

namespace poise::ui {

/// The window, divided as every mode divides it. Everything is in window points.
struct Screen {
  Screen(glm::vec2 window_size, float density);

  glm::vec2 size;
  float pixels_per_point;
  float scale;  ///< of the UI, whose lengths are written for 1
  Rect bar;     ///< along the top
  Rect panel;   ///< down the right, inside its margins
  Rect stage;   ///< the rest, for the scene
};

}  // namespace poise::ui
