#pragma once

#include <optional>
#include <vector>

#include "modes/controls.hpp"
#include "modes/sand/layout.hpp"
#include "modes/sand/table.hpp"
#include "ui/canvas.hpp"

namespace poise::sand {

struct HudState {
  const Table& table;
  float won;  ///< from 0 to 1 as a win lights up
};

/// The banner, the torques and the panel's cards.
void draw_readouts(const ui::Canvas& canvas, const Layout& layout, const HudState& state);

void draw_buttons(const ui::Canvas& canvas, const Layout& layout, const HudState& state,
                  std::vector<Command>& pressed);

/// Returns the grains per gram just picked.
std::optional<int> draw_grain_selector(const ui::Canvas& canvas, Rect area, int current);

}  // namespace poise::sand
