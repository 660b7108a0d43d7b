#pragma once

#include "ui/canvas.hpp"

namespace poise::tilt {

inline constexpr float kLargestSpiritLevel = 180.0F;  // its height at scale 1

/// A card. As in a real one, the bubble rises to the high side; at `steepest` it reaches the rim.
void draw_spirit_level(const ui::Canvas& canvas, Rect area, glm::vec2 slope, double steepest);

}  // namespace poise::tilt
