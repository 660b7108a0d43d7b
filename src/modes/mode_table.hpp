#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "modes/level.hpp"
#include "modes/scene.hpp"

namespace poise {

struct ModeEntry {
  std::string_view name;   ///< on the command line
  std::string_view tab;    ///< in the top bar
  std::string_view title;  ///< in the selector of the modes that share the tab
  ParameterTable parameters;
  std::unique_ptr<Scene> (*make_scene)(const SceneOptions&);
  std::function<std::unique_ptr<Mode>(const SceneOptions&)> make_mode;
  bool is_lab = false;
  std::string_view levels_of{};  ///< for a campaign, the `mode` that its level files state
  LevelReader read_level = nullptr;
};

/// Every mode. The first is the one the game opens with.
std::span<const ModeEntry> mode_table();

/// The campaign that plays such a level.
const ModeEntry& campaign_of(const store::LevelInfo& level);

/// Reads the rest of a file with its game's reader. Throws InputError.
std::shared_ptr<const Level> read_level(store::LevelFile file);

}  // namespace poise
