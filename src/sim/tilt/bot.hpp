#pragma once

#include "sim/tilt/game.hpp"

namespace poise::tilt {

/// Steers for the nearest coin, or for the centre when there is none, as hard as it can while still
/// able to stop short of the edge. It keeps no state, so it can take over at any moment.
Input bot_input(const Game& game);

}  // namespace poise::tilt
