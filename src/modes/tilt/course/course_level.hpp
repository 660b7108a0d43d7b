#pragma once

#include <memory>

#include "modes/level.hpp"

namespace poise::tilt {

std::unique_ptr<Level> read_course_level(const store::Table& table);

}  // namespace poise::tilt
