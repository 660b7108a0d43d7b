#pragma once

#include <optional>

#include "sim/sand/autopilot.hpp"
#include "sim/sand/history.hpp"

namespace poise::sand {

/// The game in hand, and who is playing it. Whatever starts afresh sets the player's attempt aside,
/// and Undo brings it back.
class Table {
 public:
  explicit Table(const Puzzle& puzzle) : attempt_(puzzle) {}

  /// `input` is ignored while the bot plays. Returns the input that was used.
  Input step(Input input);

  /// In place of a step, while a deep undo is under way.
  void rewind() { attempt_.history.rewind(); }
  [[nodiscard]] bool rewinding() const { return attempt_.history.rewinding(); }

  void start(const Puzzle& puzzle);
  void retry() { start(puzzle()); }
  void set_grain(int grains_per_gram);
  void show_me();
  void stop_bot() { bot_.reset(); }
  void undo();

  [[nodiscard]] const Game& game() const { return attempt_.history.game(); }
  /// As it was before the first move.
  [[nodiscard]] const Puzzle& puzzle() const { return attempt_.puzzle; }
  [[nodiscard]] bool can_undo() const { return attempt_.history.can_undo() || set_aside_; }
  [[nodiscard]] bool can_show() const {
    return !puzzle().level.real_sand() || !puzzle().solution.empty();
  }
  [[nodiscard]] bool bot_playing() const { return bot_.has_value(); }
  /// Whether it has played all that it could without winning, and nobody has moved since.
  [[nodiscard]] bool bot_failed() const { return attempt_.bot_failed; }
  [[nodiscard]] bool bot_helped() const { return attempt_.bot_helped; }

 private:
  struct Attempt {
    explicit Attempt(const Puzzle& of) : puzzle(of), history(of.level) {}

    Puzzle puzzle;
    History history;
    bool bot_helped = false;
    bool bot_failed = false;
    bool player_moved = false;
  };

  Attempt attempt_;
  std::optional<Attempt> set_aside_;
  std::optional<Autopilot> bot_;
};

}  // namespace poise::sand
