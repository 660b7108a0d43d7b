#pragma once

#include <vector>

#include "modes/drag.hpp"
#include "modes/tilt/layout.hpp"
#include "sim/tilt/game.hpp"
#include "ui/canvas.hpp"

namespace poise::tilt {

struct HudState {
  const Game& game;
  const Drag& drag;
  int best;
  bool new_best;
  bool bot_playing;
  bool bot_helped;
};

void draw_hud(const ui::Canvas& canvas, const Layout& layout, const HudState& state,
              std::vector<Command>& pressed);

}  // namespace poise::tilt
