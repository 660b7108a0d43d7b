#include "modes/level_slot.hpp"

namespace poise {

LevelSlot::LevelSlot(const SceneOptions& options, std::string place, bool has_next)
    : level_(options.level),
      progress_(options.progress),
      place_(std::move(place)),
      has_next_(has_next),
      own_rules_(options.settings.changes_rules()) {}

bool LevelSlot::record(store::Record result, bool bot_helped) const {
  if (bot_helped || own_rules_) {
    return false;
  }
  result.wins = 1;
  progress_->add(info().key, result);
  return true;
}

void LevelSlot::draw_buttons(const Buttons& offer, Rect row, bool won) const {
  const float gap = offer.canvas.scaled(ui::kGap);
  offer(row.column(0, 2, gap), {.label = "Levels", .lit = won && !has_next_}, Command::levels);
  offer(row.column(1, 2, gap), {.label = "Next", .lit = won && has_next_, .enabled = has_next_},
        Command::next);
}

}  // namespace poise
