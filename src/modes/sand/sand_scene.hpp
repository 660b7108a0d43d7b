#pragma once

#include <functional>
#include <memory>

#include "modes/scene.hpp"
#include "sim/sand/plan.hpp"

namespace poise::sand {

/// `level_for` makes the level again whenever a live parameter changes.
std::unique_ptr<Scene> make_scene(const SceneOptions& options, const Puzzle& puzzle,
                                  std::function<Level(const Settings&)> level_for);
std::unique_ptr<Scene> make_classic_scene(const SceneOptions& options);
std::unique_ptr<Scene> make_sandbox_scene(const SceneOptions& options);

/// The input that the controls in `settings` stand for.
Input input_from(const Settings& settings);

}  // namespace poise::sand
