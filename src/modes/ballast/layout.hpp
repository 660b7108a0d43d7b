#pragma once

#include "gfx/camera.hpp"
#include "sim/ballast/level.hpp"
#include "sim/tilt/platform.hpp"
#include "ui/screen.hpp"

namespace poise::ballast {

inline constexpr double kFrameMargin = 16.0;  // from the board to its gimbal's frame

/// Where everything is on the screen, in window points.
struct Layout {
  Layout(const ui::Screen& screen, const Level& level);

  Rect status;
  gfx::Camera camera;  ///< its area is the playfield
  Rect run, sand, story, spirit_level;
  Rect upper_buttons, lower_buttons;
};

/// A board turns about its pivot.
glm::mat4 board_to_world(const Level& level, const tilt::Platform& platform);

}  // namespace poise::ballast
