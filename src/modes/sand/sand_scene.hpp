#pragma once

#include <memory>

#include "modes/scene.hpp"
#include "sim/sand/game.hpp"

namespace poise::sand {

std::unique_ptr<Scene> make_scene(const SceneOptions& options);

/// The input that the controls in `settings` stand for.
Input input_from(const Settings& settings);

Report report_of(const Game& game, std::optional<int> par, bool full);

}  // namespace poise::sand
