#pragma once

#include "audio/sound.hpp"
#include "sim/tilt/course/run.hpp"
#include "sim/tilt/game.hpp"

namespace poise::tilt {

/// Of a ball that has just rolled over `floor` and met `contact`.
audio::Sound sound_of(const Ball& ball, Floor floor, const Contact& contact, float pan);

/// Of the last step. `was_lost` is how things stood before that.
audio::Sound sound_of(const Game& game, bool was_lost);
audio::Sound sound_of(const Run& run, bool was_lost);

}  // namespace poise::tilt
