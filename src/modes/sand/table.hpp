#pragma once

#include <optional>

#include "modes/scene.hpp"
#include "sim/sand/bot.hpp"
#include "sim/sand/history.hpp"

namespace poise::sand {

/// The game in hand, and who is playing it. Whatever starts afresh sets the player's attempt aside,
/// and Undo brings it back.
class Table {
 public:
  explicit Table(const SceneOptions& options);

  /// `input` is ignored while the bot plays. Returns the input that was used.
  Input step(Input input);

  void reset();
  void retry() { start(game().level(), par()); }
  void set_grain(int grains_per_gram);
  void show_me();
  void stop_bot() { bot_.reset(); }
  void undo();

  [[nodiscard]] const Game& game() const { return attempt_.history.game(); }
  [[nodiscard]] std::optional<int> par() const { return attempt_.par; }
  [[nodiscard]] bool can_undo() const { return attempt_.history.can_undo() || set_aside_; }
  [[nodiscard]] bool bot_playing() const { return bot_.has_value(); }
  [[nodiscard]] bool bot_helped() const { return attempt_.bot_helped; }

 private:
  struct Attempt {
    History history;
    std::optional<int> par{};
    bool bot_helped = false;
    bool player_poured = false;
  };

  void start(const Level& level, std::optional<int> level_par);

  Random seeds_;
  Attempt attempt_;
  std::optional<Attempt> set_aside_;
  std::optional<Bot> bot_;
};

}  // namespace poise::sand
