#pragma once

#include <vector>

#include "modes/controls.hpp"
#include "ui/widgets.hpp"

namespace poise {

/// Draws buttons that give the same commands as the shortcuts.
struct Buttons {
  const ui::Canvas& canvas;
  std::vector<Command>& pressed;

  void operator()(Rect area, const ui::Button& button, Command command) const {
    if (ui::button(canvas, area, button)) {
      pressed.push_back(command);
    }
  }
};

}  // namespace poise
