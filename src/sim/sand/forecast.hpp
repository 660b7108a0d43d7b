#pragma once

#include "sim/sand/game.hpp"

namespace poise::sand {

/// About what Classic's torque will be when all moving sand has settled; exact when none is moving.
/// It costs the same however fine the sand is.
Torque forecast_torque(const Game& game);

}  // namespace poise::sand
