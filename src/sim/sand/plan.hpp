#pragma once

#include <optional>
#include <vector>

#include "sim/sand/game.hpp"

namespace poise::sand {

/// Clicks, each as the Input of the step in which it is made.
using Plan = std::vector<Input>;

/// A level with what is known of how to win it.
struct Puzzle {
  Level level;
  std::optional<int> par{};  ///< g
  Plan solution{};
};

struct Stars {
  bool balanced = false;
  bool within_par = false;
  bool nothing_spilled = false;

  [[nodiscard]] bool all() const { return balanced && within_par && nothing_spilled; }
};

/// Where there is no par, any win is within it.
Stars stars_for(const std::optional<Result>& result, std::optional<int> par);

/// Makes a plan's moves as a patient player would, each once the last has settled.
class PlanPlayer {
 public:
  explicit PlanPlayer(Plan plan) : plan_(std::move(plan)) {}

  Input next_input(const Game& game);
  [[nodiscard]] bool finished() const { return made_ == plan_.size(); }

 private:
  Plan plan_;
  std::size_t made_ = 0;
  Input waiting_;
};

/// Steps until the game has settled. False if it is still astir after a minute.
bool settle(Game& game);

/// Makes one move and lets it settle.
bool make_move(Game& game, const Input& move);

/// Plays a whole plan as PlanPlayer does, with every pour `aim_error` to the right of its mark.
Game play_through(const Level& level, const Plan& plan, float aim_error = 0.0F);

/// Whether a puzzle's solution earns three stars however the sand happens to scatter, and with a
/// hand that is a little off. It tries `scatters` seeds, the level's own first.
bool is_reliable(const Puzzle& puzzle, int scatters);

}  // namespace poise::sand
