#pragma once

#include <optional>
#include <string_view>

#include "ui/canvas.hpp"

namespace poise {

/// The game's name, the mode's, and a `notice` if there is one.
void draw_top_bar(const ui::Canvas& canvas, std::string_view title, std::string_view notice);

}  // namespace poise
