#pragma once

#include <memory>
#include <string_view>

#include "modes/mode.hpp"

namespace poise::campaign {

/// A game's level picker and the level being played. Opens in `options.level` if there is one.
std::unique_ptr<Mode> make_mode(std::string_view game, const SceneOptions& options);

}  // namespace poise::campaign
