#pragma once

#include <optional>

#include "sim/sand/plan.hpp"

namespace poise::sand {

inline constexpr int kParScore = 1000;

/// The grams that the bot needs for `level` in one-gram grains, which is the par for every grain
/// size. None if the bot cannot win it.
std::optional<int> find_par(Level level);

/// A Classic level with that par.
Puzzle with_par(const Level& level);

/// kParScore for a win on par; half the sand would score twice that.
int score(int grams, int par);

}  // namespace poise::sand
