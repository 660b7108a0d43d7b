#pragma once

#include <vector>

#include "modes/controls.hpp"
#include "ui/widgets.hpp"

namespace poise {

/// Draws buttons that give the same commands as the shortcuts, and name those.
struct Buttons {
  const ui::Canvas& canvas;
  std::vector<Command>& pressed;

  void operator()(Rect area, ui::Button button, Command command) const {
    const std::string key = canvas.prompts().of(name_of(command));
    button.key = key;
    if (ui::button(canvas, area, button)) {
      pressed.push_back(command);
    }
  }
};

}  // namespace poise
