#pragma once

#include <optional>

#include "core/parameter.hpp"
#include "ui/canvas.hpp"

// The rows of a menu, which the keys, a pad and the pointer all work.
namespace poise::ui {

/// Paints a row's face and `label`, and returns the room at its right.
Rect option_row(const Canvas& canvas, Rect row, std::string_view label, bool selected);

/// The name of a key or a button, on a cap.
void key_cap(const Canvas& canvas, Rect area, std::string_view name, Color ink = palette::kText);

/// A switch, a pair of arrows or a slider, as `parameter` calls for. Returns what the pointer sets.
std::optional<double> option(const Canvas& canvas, Rect area, const Parameter& parameter,
                             double value);

/// The next value to the left (-1) or the right (1). A switch flips either way.
double option_beside(const Parameter& parameter, double value, int way);

}  // namespace poise::ui
