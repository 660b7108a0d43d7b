#pragma once

#include <string_view>

#include "ui/canvas.hpp"

namespace poise {

/// Bad news about a file, on a card along the foot of the stage. True when it is dismissed.
bool draw_notice(const ui::Canvas& canvas, std::string_view heading, std::string_view text);

}  // namespace poise
