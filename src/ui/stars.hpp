#pragma once

#include <array>

#include "ui/canvas.hpp"

namespace poise::ui {

/// Solid if earned, and hollow if not, so that they differ without colour too.
void star(const Canvas& canvas, Rect area, bool earned, Color color = palette::kAmber);

/// Three side by side, as large as fits. They fill an area kStarsWidth times as wide as it is high.
inline constexpr float kStarsWidth = 3.3F;
void stars(const Canvas& canvas, Rect area, const std::array<bool, 3>& earned,
           Color color = palette::kAmber);

/// A star, what it asks for, and how things stand. Cuts its own height off the top of `room`.
void star_row(const Canvas& canvas, Rect& room, bool earned, std::string_view label,
              std::string_view value);

}  // namespace poise::ui
