#pragma once

#include "sim/sand/bot.hpp"
#include "sim/sand/classic.hpp"
#include "sim/sand/history.hpp"

// Ways to play Sand Balance, for a Game or a History.
namespace poise::sand::test {

inline constexpr int kRestingSteps = 1800;  // any scene is still within this

inline Level bare_beam(int grams_per_click, std::uint64_t seed = 1, int grains_per_gram = 1) {
  return classic_level({.seed = seed,
                        .weight = {},
                        .grams_per_click = grams_per_click,
                        .grains_per_gram = grains_per_gram,
                        .locked = true});
}

void wait(auto& game, int steps) {
  for (int step = 0; step < steps; ++step) {
    game.step({});
  }
}

/// Presses for `steps`, then lets go for one.
void hold(auto& game, float x, int steps, int scoop = 0) {
  for (int step = 0; step < steps; ++step) {
    game.step({x, true, scoop});
  }
  game.step({x, false});
}

void click(auto& game, float x, int scoop = 0) { hold(game, x, 1, scoop); }

inline void pour_grams(Game& game, float x, int grams) {
  for (const int total = game.grams_poured() + grams; game.grams_poured() < total;) {
    game.step({x, true});
  }
  game.step({x, false});
}

inline void undo(History& history) {
  for (history.undo(); history.rewinding();) {
    history.rewind();
  }
}

inline bool come_to_rest(Game& game) {
  game.step({});
  for (int step = 0; step < kRestingSteps && !game.at_rest(); ++step) {
    game.step({});
  }
  return game.at_rest();
}

inline void let_bot_play(Game& game, int most_steps) {
  for (Bot bot; !game.result() && game.steps() < most_steps;) {
    game.step(bot.next_input(game));
  }
}

}  // namespace poise::sand::test
