#pragma once

#include <memory>

#include "modes/scene.hpp"
#include "sim/tilt/course/run.hpp"
#include "sim/tilt/game.hpp"

namespace poise::tilt {

/// The arcade.
std::unique_ptr<Scene> make_scene(const SceneOptions& options);
std::unique_ptr<Scene> make_course_scene(const std::shared_ptr<const Course>& course,
                                         const SceneOptions& options);

/// The input that the controls in `settings` stand for.
Input input_from(const Settings& settings);

Report report_of(const Game& game, std::uint64_t seed);
Report report_of(const Run& run, std::uint64_t seed);

}  // namespace poise::tilt
