#include "modes/sand/table.hpp"

#include <utility>

namespace poise::sand {

Input Table::step(Input input) {
  input = bot_ ? bot_->next_input(game()) : input;
  if (game().starts_move(input)) {
    (bot_ ? attempt_.bot_helped : attempt_.player_moved) = true;
    attempt_.bot_failed = false;
  }
  attempt_.history.step(input);
  if (bot_ && bot_->finished(game())) {
    bot_.reset();
    attempt_.bot_failed = !game().result();
  }
  return input;
}

void Table::start(const Puzzle& puzzle) {
  Attempt last = std::exchange(attempt_, Attempt(puzzle));
  if (last.player_moved && last.history.can_undo()) {
    set_aside_ = std::move(last);
  }
  bot_.reset();
}

void Table::set_grain(int grains_per_gram) {
  Puzzle finer = puzzle();
  finer.level.grains_per_gram = grains_per_gram;
  finer.level.beams = game().level().beams;  // weights stay where they were carried to
  start(finer);
}

void Table::show_me() {
  if (can_show()) {
    retry();
    bot_.emplace(puzzle());
  }
}

void Table::undo() {
  bot_.reset();
  if (set_aside_ && (!attempt_.player_moved || !attempt_.history.can_undo())) {
    attempt_ = std::move(*set_aside_);
    set_aside_.reset();
    return;
  }
  attempt_.history.undo();
  attempt_.bot_failed = false;
  attempt_.bot_helped = attempt_.bot_helped && attempt_.history.can_undo();
}

}  // namespace poise::sand
