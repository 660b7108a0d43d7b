#pragma once

#include "modes/lab/experiment.hpp"

namespace poise::lab {

Settings settings_of(const Preset& preset, ParameterTable parameters);

/// The index of the preset that `settings` amount to, or -1.
int preset_matching(const Lesson& lesson, const Settings& settings);

}  // namespace poise::lab
