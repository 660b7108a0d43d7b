#pragma once

#include "modes/help.hpp"
#include "ui/canvas.hpp"

namespace poise {

/// What a mode is about, and how to play it with each device. True if its button is clicked.
bool draw_help_card(const ui::Canvas& canvas, std::string_view title, const Help& help);

}  // namespace poise
