#pragma once

#include "core/parameter.hpp"
#include "ui/canvas.hpp"
#include "ui/touch.hpp"

namespace poise::ui {

inline constexpr float kSettingHeight = 37.0F;  // at scale 1

struct Edit {
  double value;
  bool finished;  ///< false while the slider is still held
};

/// The widget that a parameter calls for: a slider with its unit, or a selector of its choices.
std::optional<Edit> setting(const Canvas& canvas, Rect area, const Parameter& parameter,
                            double value);

/// A slider's track and knob alone, across `area`.
std::optional<Edit> slide(const Canvas& canvas, Rect area, const Touch& hand,
                          const Parameter& parameter, double value);

/// The round value at a `share` of a slider's length, and the reverse.
double slider_value(const Parameter& parameter, double share);
double slider_share(const Parameter& parameter, double value);

}  // namespace poise::ui
