#pragma once

#include <map>
#include <string_view>

#include "modes/controls.hpp"
#include "modes/mode_table.hpp"
#include "ui/canvas.hpp"

namespace poise {

/// The game's name, the mode bar, any notice and the button for the menu.
class TopBar {
 public:
  /// Returns the mode just picked, or else `current`.
  const ModeEntry& draw(const ui::Canvas& canvas, const ModeEntry& current, std::string_view notice,
                        std::vector<Command>& pressed);

  /// The middle of a tab, or of a mode's place in the second selector while its tab is open.
  static glm::vec2 tab_of(const ui::Screen& screen, std::string_view title);

 private:
  std::map<std::string_view, const ModeEntry*> last_opened_;  // by tab
};

}  // namespace poise
