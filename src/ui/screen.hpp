#pragma once

#include "core/rect.hpp"

namespace poise::ui {

/// The window, divided as every mode divides it. Everything is in window points.
struct Screen {
  /// The scale is `wanted_scale` as far as there is room for it. With 0 it suits the window.
  Screen(glm::vec2 window_size, float density, float wanted_scale = 0.0F);

  glm::vec2 size;
  float pixels_per_point;
  float scale;  ///< of the UI, whose lengths are written for 1
  Rect bar;     ///< along the top
  Rect panel;   ///< down the right, inside its margins
  Rect stage;   ///< the rest, for the scene
};

}  // namespace poise::ui
