#pragma once

#include <memory>

#include "modes/level_slot.hpp"
#include "modes/mode.hpp"
#include "sim/ballast/level.hpp"

namespace poise::ballast {

std::unique_ptr<Mode> make_endless_mode(const SceneOptions& options);
std::unique_ptr<Mode> make_level_mode(const Level& level, const SceneOptions& options,
                                      const LevelSlot& slot);

}  // namespace poise::ballast
