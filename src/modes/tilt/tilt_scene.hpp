#pragma once

#include <memory>

#include "modes/scene.hpp"
#include "sim/tilt/game.hpp"

namespace poise::tilt {

std::unique_ptr<Scene> make_scene(const SceneOptions& options);

/// The input that the controls in `settings` stand for.
Input input_from(const Settings& settings);

Report report_of(const Game& game);

}  // namespace poise::tilt
