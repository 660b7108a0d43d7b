#pragma once

#include <memory>

#include "modes/level_slot.hpp"
#include "modes/mode.hpp"
#include "sim/tilt/course/course.hpp"

namespace poise::tilt {

std::unique_ptr<Mode> make_course_mode(const std::shared_ptr<const Course>& course,
                                       const SceneOptions& options, const LevelSlot& slot);

}  // namespace poise::tilt
