#pragma once

#include "modes/scene.hpp"
#include "sim/sand/game.hpp"

namespace poise::sand {

Report report_of(const Game& game, std::optional<int> par, bool full);

}  // namespace poise::sand
