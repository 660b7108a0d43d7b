#pragma once

#include "gfx/shapes.hpp"
#include "sim/sand/game.hpp"
#include "ui/canvas.hpp"

// What is engraved and written on a level's furniture. Rulers count from the pivot, wherever it is.
namespace poise::sand {

/// The rulers' marks, the bearings, and the stops of a pivot that moves. `grasped` runs from 0 to 1
/// as the player reaches for that pivot.
void engrave(gfx::Shapes& shapes, const Game& game, const Stance& stance, float grasped);

void letter(const ui::Canvas& canvas, const gfx::FlatView& view, const Game& game,
            const Stance& stance);

}  // namespace poise::sand
