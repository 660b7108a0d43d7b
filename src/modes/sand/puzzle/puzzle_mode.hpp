#pragma once

#include "modes/level_slot.hpp"
#include "modes/mode.hpp"
#include "sim/sand/plan.hpp"

namespace poise::sand {

/// `idea` is what the level says of itself until the hint is asked for.
std::unique_ptr<Mode> make_puzzle_mode(const SceneOptions& options, const Puzzle& puzzle,
                                       std::string idea, const LevelSlot& slot);

}  // namespace poise::sand
