#include "sim/ballast/solver.hpp"

#include <algorithm>
#include <cmath>

namespace poise::ballast {
namespace {

constexpr double kParTimeShare = 1.35;
constexpr double kParSandShare = 1.8;
constexpr double kParGramsStep = 10.0;

/// At most halfway to the ration, or the star would be no harder to earn than the win.
int par_grams(const Game& game) {
  const double used = game.grams_poured();
  const double most =
      game.level().ration ? 0.5 * (used + *game.level().ration) : kParSandShare * used;
  return static_cast<int>(kParGramsStep *
                          std::ceil(std::min(kParSandShare * used, most) / kParGramsStep));
}

}  // namespace

Game replayed(const Level& level, const std::vector<Pour>& pours, int most_steps) {
  Game game(level, 0);
  while (!game.over() && game.steps() < most_steps) {
    game.step(input_at(pours, game.steps()));
  }
  return game;
}

Game played(Game game, Bot& bot, int most_steps) {
  while (!game.over() && game.steps() < most_steps) {
    game.step(bot.input(game));
  }
  return game;
}

std::optional<Solution> solve(const Level& level) {
  std::optional<Solution> best;
  double least = 0.0;
  for (const int glance_steps : {15, 24}) {
    for (const double top_speed : {35.0, 45.0, 55.0, 70.0}) {
      for (const double patience : {400.0, 800.0, 1400.0}) {
        Bot bot(level,
                {.glance_steps = glance_steps, .top_speed = top_speed, .patience = patience});
        const Game game = played(Game(level, 0), bot);
        const double seconds = seconds_in(game.timer_steps());
        if (const double cost = seconds * seconds * game.grams_poured();
            game.won() && (!best || cost < least)) {
          least = cost;
          best = {bot.pours(), std::ceil(kParTimeShare * seconds), par_grams(game)};
        }
      }
    }
  }
  return best;
}

}  // namespace poise::ballast
