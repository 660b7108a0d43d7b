#pragma once

#include "ui/canvas.hpp"

namespace poise::tilt {

/// A card. As in a real one, the bubble rises to the high side; at `steepest` it reaches the rim.
void draw_spirit_level(const ui::Canvas& canvas, Rect area, glm::vec2 slope, double steepest);

}  // namespace poise::tilt
