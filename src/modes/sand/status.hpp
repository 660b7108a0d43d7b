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

Status classic_status(const Game& game, bool bot_playing);
/// Of a mobile, the headline is about `beam`.
Status puzzle_status(const Game& game, std::size_t beam, std::optional<int> par, bool bot_playing);
Status sandbox_status(const Game& game);

/// What a mobile's beams are called, from the top.
inline char beam_letter(std::size_t beam) { return static_cast<char>('A' + beam); }

/// A share as a percentage, rounded down so that an error inside the limit never reads as on it.
std::string percent(double share);

}  // namespace poise::sand
