#pragma once

#include <variant>

#include "sim/sand/bot.hpp"
#include "sim/sand/plan.hpp"

namespace poise::sand {

/// Who plays for --bot and Show me: the bot in Classic, and the stored solution elsewhere.
class Autopilot {
 public:
  explicit Autopilot(const Puzzle& puzzle) {
    if (puzzle.level.real_sand()) {
      player_.emplace<PlanPlayer>(puzzle.solution);
    }
  }

  Input next_input(const Game& game) {
    return std::visit([&](auto& player) { return player.next_input(game); }, player_);
  }

  /// Whether it has nothing left to do.
  [[nodiscard]] bool finished(const Game& game) const {
    const auto* const planned = std::get_if<PlanPlayer>(&player_);
    return game.result() ||
           (planned != nullptr ? planned->finished() && game.settled() : game.supply().empty());
  }

 private:
  std::variant<Bot, PlanPlayer> player_;
};

}  // namespace poise::sand
