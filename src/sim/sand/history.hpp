#pragma once

#include <memory>
#include <vector>

#include "sim/sand/game.hpp"

namespace poise::sand {

/// A game whose pours can be taken back, exactly and to any depth. It keeps every input, and as
/// many copies of the game as its budget allows; the states between copies are replayed.
class History {
 public:
  static constexpr std::size_t kDefaultBudgetBytes = 16'000'000;

  explicit History(const Level& level, std::size_t budget_bytes = kDefaultBudgetBytes);

  void step(Input input);

  /// Returns to the moment before the last pour began, if there was one.
  void undo();

  [[nodiscard]] bool can_undo() const { return !pours_.empty(); }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  struct InputRun {
    Input input;
    std::int64_t steps;
  };
  /// From one press of the button until the next.
  struct Pour {
    std::unique_ptr<const Game> before;  // always there for the first pour
    std::vector<InputRun> inputs;
  };

  void keep_copy(Pour& pour);
  bool drop_least_useful_copy();

  Game game_;
  std::vector<Pour> pours_;
  std::size_t budget_bytes_;
  std::size_t copy_bytes_ = 0;
};

}  // namespace poise::sand
