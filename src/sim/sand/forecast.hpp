#pragma once

#include <optional>

#include "sim/sand/game.hpp"

// Looking ahead without running the game: for the aim line, the needle and the bot.
namespace poise::sand {

/// Where something dropped straight down at `x` meets the tray, in the beam's frame.
std::optional<glm::vec2> tray_under(const Bed& tray, Pose pose, float x);

/// About what the torque will be when all moving sand has settled; exact when none is moving.
/// It costs the same however fine the sand is.
Torque forecast_torque(const Game& game);

}  // namespace poise::sand
