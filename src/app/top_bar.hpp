#pragma once

#include <string_view>

#include "modes/mode_table.hpp"
#include "ui/canvas.hpp"

namespace poise {

/// The game's name, the mode bar and any notice.
class TopBar {
 public:
  /// Returns the mode just picked, or else `current`.
  const ModeEntry& draw(const ui::Canvas& canvas, const ModeEntry& current,
                        std::string_view notice);

  /// The middle of a mode's tab. A lab has one only while a lab is showing.
  static glm::vec2 tab_of(const ui::Screen& screen, std::string_view title);

 private:
  const ModeEntry* last_lab_ = nullptr;
};

}  // namespace poise
