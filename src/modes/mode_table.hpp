#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "modes/scene.hpp"

namespace poise {

class Mode;

struct ModeEntry {
  std::string_view name;  ///< on the command line
  std::string_view title;
  bool is_lab;  ///< the labs share one tab of the mode bar
  ParameterTable parameters;
  std::unique_ptr<Scene> (*make_scene)(const SceneOptions&);
  std::unique_ptr<Mode> (*make_mode)(const SceneOptions&);
};

/// Every mode. The first is the one the game opens with.
std::span<const ModeEntry> mode_table();

}  // namespace poise
