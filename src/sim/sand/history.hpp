#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/sand/game.hpp"

namespace poise::sand {

/// A game whose moves can be taken back, exactly and to any depth. It keeps every input, and as
/// many copies of the game as its budget allows; the states between copies are replayed.
class History {
 public:
  static constexpr std::size_t kDefaultBudgetBytes = 16'000'000;

  explicit History(const Level& level, std::size_t budget_bytes = kDefaultBudgetBytes);

  /// Finishes any undo first.
  void step(const Input& input);

  /// Returns to the moment before the last move began, if there was one. Where that takes a long
  /// replay, it only begins: the game stays as it was until `rewind` has done the rest.
  void undo();
  /// A few milliseconds' work on an undo that has begun.
  void rewind();
  [[nodiscard]] bool rewinding() const { return replay_.has_value(); }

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

  /// A game on its way from a copy to the end of the moves, and how far it has got.
  struct Replay {
    Game game;
    std::size_t move;
    std::size_t run = 0;
    std::int64_t steps = 0;
  };

  void keep_copy(Move& move, const Game& game);
  bool drop_least_useful_copy(std::int64_t now);

  Game game_;
  std::vector<Move> moves_;
  std::optional<Replay> replay_;
  std::size_t budget_bytes_;
  std::size_t copy_bytes_ = 0;
};

}  // namespace poise::sand
