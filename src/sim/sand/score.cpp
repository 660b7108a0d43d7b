#include "sim/sand/score.hpp"

#include "core/timestep.hpp"
#include "sim/sand/bot.hpp"

namespace poise::sand {

std::optional<int> find_par(Level level) {
  constexpr int kPatienceSteps = 5 * 60 * kStepsPerSecond;
  level.grains_per_gram = 1;
  Game game(level);
  Bot bot;
  while (game.steps() < kPatienceSteps) {
    game.step(bot.next_input(game));
    if (const std::optional<Result>& result = game.result()) {
      return result->grams;
    }
  }
  return std::nullopt;
}

Puzzle with_par(const Level& level) { return {level, find_par(level)}; }

int score(int grams, int par) { return (kParScore * par + grams / 2) / grams; }

}  // namespace poise::sand
