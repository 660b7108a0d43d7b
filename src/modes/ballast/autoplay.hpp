#pragma once

#include <optional>

#include "sim/ballast/bot.hpp"

namespace poise::ballast {

/// What --bot and Show me do: the level's stored solution if there is one, and else the bot.
class Autoplay {
 public:
  explicit Autoplay(const Level& level) {
    if (level.solution.empty()) {
      bot_.emplace(level);
    }
  }

  Input input(const Game& game) {
    return bot_ ? bot_->input(game) : input_at(game.level().solution, game.steps());
  }

 private:
  std::optional<Bot> bot_;
};

}  // namespace poise::ballast
