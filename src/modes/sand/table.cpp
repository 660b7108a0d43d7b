#include "modes/sand/table.hpp"

#include "modes/seeds.hpp"
#include "sim/sand/score.hpp"

namespace poise::sand {

Table::Table(const SceneOptions& options)
    : seeds_(options.seed), attempt_{History(make_level(options.seed, options.settings))} {
  attempt_.par = find_par(game().level());
  if (options.bot) {
    bot_.emplace();
  }
}

Input Table::step(Input input) {
  input = bot_ ? bot_->next_input(game()) : input;
  if (input.pour) {
    (bot_ ? attempt_.bot_helped : attempt_.player_poured) = true;
  }
  attempt_.history.step(input);
  if (game().result() || game().grams_left() == 0) {
    bot_.reset();
  }
  return input;
}

void Table::reset() {
  Level level = make_level(draw_seed(seeds_));
  level.grains_per_gram = game().level().grains_per_gram;
  level.locked = game().level().locked;
  start(level, find_par(level));
}

void Table::set_grain(int grains_per_gram) {
  Level level = game().level();
  level.grains_per_gram = grains_per_gram;
  start(level, par());
}

void Table::show_me() {
  retry();
  bot_.emplace();
}

void Table::undo() {
  bot_.reset();
  if (set_aside_ && (!attempt_.player_poured || !attempt_.history.can_undo())) {
    attempt_ = std::move(*set_aside_);
    set_aside_.reset();
    return;
  }
  attempt_.history.undo();
  attempt_.bot_helped = attempt_.bot_helped && attempt_.history.can_undo();
}

void Table::start(const Level& level, std::optional<int> level_par) {
  Attempt last = std::exchange(attempt_, Attempt{History(level), level_par});
  if (last.player_poured && last.history.can_undo()) {
    set_aside_ = std::move(last);
  }
  bot_.reset();
}

}  // namespace poise::sand
