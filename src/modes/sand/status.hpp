#pragma once

#include <string>

#include "core/color.hpp"
#include "sim/sand/game.hpp"

namespace poise::sand {

/// What the banner says: how things stand, and what to do about it.
struct Status {
  std::string headline;
  std::string advice;
  Color color = palette::kAmber;
};

Status status_of(const Game& game, bool bot_playing);

/// A share as a percentage, rounded down so that an error inside the limit never reads as on it.
std::string percent(double share);

}  // namespace poise::sand
