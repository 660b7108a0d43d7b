#pragma once

#include "audio/sound.hpp"
#include "sim/sand/game.hpp"

namespace poise::sand {

/// Of the game's last step. `was_won` is how it stood before that.
audio::Sound sound_of(const Game& game, bool was_won);

}  // namespace poise::sand
