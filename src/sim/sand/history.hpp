#pragma once

#include <memory>
#include <vector>

#include "sim/sand/game.hpp"

namespace poise::sand {

/// A game whose moves can be taken back, exactly and to any depth. It keeps every input, and as
/// many copies of the game as its budget allows; the states between copies are replayed.
class History {
 public:
  static constexpr std::size_t kDefaultBudgetBytes = 16'000'000;

  explicit History(const Level& level, std::size_t budget_bytes = kDefaultBudgetBytes);

  void step(const Input& input);

  /// Returns to the moment before the last move began, if there was one.
  void undo();

  [[nodiscard]] bool can_undo() const { return !moves_.empty(); }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct InputRun {
    Input input;
    std::int64_t steps;
  };
  /// From the start of one move until the next.
  struct Move {
    std::unique_ptr<const Game> before;  // always there for the first move
    std::vector<InputRun> inputs;
  };

  void keep_copy(Move& move);
  bool drop_least_useful_copy();

  Game game_;
  std::vector<Move> moves_;
  std::size_t budget_bytes_;
  std::size_t copy_bytes_ = 0;
};

}  // namespace poise::sand
