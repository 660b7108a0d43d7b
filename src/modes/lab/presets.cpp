#include "modes/lab/presets.hpp"

#include <algorithm>
#include <sstream>

namespace poise::lab {

Settings settings_of(const Preset& preset, ParameterTable parameters) {
  Settings settings;
  std::istringstream words{std::string(preset.settings)};
  for (std::string word; words >> word;) {
    settings.set(parse_assignment(parameters, word));
  }
  return settings;
}

int preset_matching(const Lesson& lesson, const Settings& settings) {
  constexpr double kNotSet = -1.0;
  const auto match = std::ranges::find_if(lesson.presets, [&](const Preset& preset) {
    const Settings wanted = settings_of(preset, lesson.parameters);
    return std::ranges::all_of(lesson.parameters, [&](const Parameter* parameter) {
      return wanted.get(*parameter, kNotSet) == settings.get(*parameter, kNotSet);
    });
  });
  return match == lesson.presets.end() ? -1 : static_cast<int>(match - lesson.presets.begin());
}

}  // namespace poise::lab
