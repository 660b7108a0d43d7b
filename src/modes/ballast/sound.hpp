#pragma once

#include "audio/sound.hpp"
#include "sim/ballast/game.hpp"

namespace poise::ballast {

/// Of the game's last step. `before` and `was_over` are how it stood before that.
audio::Sound sound_of(const Game& game, const tilt::Platform& before, bool was_over);

}  // namespace poise::ballast
