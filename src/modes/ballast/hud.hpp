#pragma once

#include <optional>
#include <vector>

#include "modes/ballast/layout.hpp"
#include "modes/level_slot.hpp"
#include "sim/ballast/game.hpp"

namespace poise::ballast {

struct HudState {
  const Game& game;
  const std::optional<LevelSlot>& slot;  ///< none in the endless game
  store::Record best;
  bool new_best;
  bool bot_playing;
  bool bot_helped;
};

void draw_hud(const ui::Canvas& canvas, const Layout& layout, const HudState& state,
              std::vector<Command>& pressed);

}  // namespace poise::ballast
