#pragma once

#include <memory>

#include "modes/scene.hpp"
#include "sim/ballast/game.hpp"

namespace poise::ballast {

std::unique_ptr<Scene> make_scene(const Level& level, const SceneOptions& options);
std::unique_ptr<Scene> make_endless_scene(const SceneOptions& options);

/// The input that the controls in `settings` stand for.
Input input_from(const Settings& settings);

Report report_of(const Game& game, bool full);

}  // namespace poise::ballast
