#pragma once

#include <optional>
#include <span>
#include <string>

#include "sim/sand/game.hpp"
#include "ui/canvas.hpp"

// The pieces of HUD that more than one of the sand modes shows.
namespace poise::sand {

/// "1,200 g".
std::string grams(int amount);

/// One beam's two sides. In a level with a mystery, only question marks.
void draw_torques(const ui::Canvas& canvas, Rect area, const Game& game, std::size_t beam);

/// The sand that is left, as a figure and a gauge, cut off the top of `room`.
void draw_sand_left(const ui::Canvas& canvas, Rect& room, const Game& game);
/// The grains poured and spilled, likewise.
void draw_grain_counts(const ui::Canvas& canvas, Rect& room, const Game& game);

/// A little heap with the material's own slope, colour and grain.
void draw_heap(const ui::Canvas& canvas, Rect area, Material material, float opacity = 1.0F);

/// Returns the grains per gram just picked.
std::optional<int> draw_grain_selector(const ui::Canvas& canvas, Rect area,
                                       std::span<const int> choices, int current);

}  // namespace poise::sand
