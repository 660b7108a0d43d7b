#pragma once

#include <optional>
#include <vector>

#include "sim/ballast/bot.hpp"

namespace poise::ballast {

inline constexpr int kLongestRunSteps = 5 * 60 * kStepsPerSecond;
inline constexpr int kMostPours = 2000;  // in a stored solution

/// The game at its end, or after `most_steps`.
Game replayed(const Level& level, const std::vector<Pour>& pours,
              int most_steps = kLongestRunSteps);
Game played(Game game, Bot& bot, int most_steps = kLongestRunSteps);

struct Solution {
  std::vector<Pour> pours;
  double par_seconds;
  int par_grams;
};

/// Lets bots of many tempers play, and keeps the win that takes the least time² × sand. Par leaves
/// a person some room above that.
std::optional<Solution> solve(const Level& level);

}  // namespace poise::ballast
