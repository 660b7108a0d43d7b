#pragma once

#include "sim/sand/level.hpp"
#include "ui/canvas.hpp"

namespace poise::sand {

/// A small picture of a level with its beams level, as large as fits in `area`.
void paint_preview(const ui::Canvas& canvas, Rect area, const Level& level);

}  // namespace poise::sand
