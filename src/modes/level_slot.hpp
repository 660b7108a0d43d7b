#pragma once

#include <memory>
#include <string>

#include "modes/buttons.hpp"
#include "modes/level.hpp"

namespace poise {

/// A level's place in its campaign, for the Mode that plays it. Keep a copy.
class LevelSlot {
 public:
  LevelSlot(const SceneOptions& options, std::string place, bool has_next);

  /// Its title, hint and key.
  [[nodiscard]] const store::LevelInfo& info() const { return level_->info; }
  /// For a caption, such as "FIRST PRINCIPLES · 3 OF 8".
  [[nodiscard]] const std::string& place() const { return place_; }

  [[nodiscard]] store::Record best() const { return progress_->best(info().key); }
  /// Saves a win, unless the bot helped or --set changed the rules. Returns whether it counted.
  bool record(store::Record result, bool bot_helped) const;  // NOLINT(modernize-use-nodiscard)

  /// The Levels and Next buttons, side by side in one row.
  void draw_buttons(const Buttons& offer, Rect row, bool won) const;

 private:
  std::shared_ptr<const Level> level_;
  std::shared_ptr<store::Progress> progress_;
  std::string place_;
  bool has_next_;
  bool own_rules_;
};

}  // namespace poise
