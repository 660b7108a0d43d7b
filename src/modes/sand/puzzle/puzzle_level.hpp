#pragma once

#include "modes/level.hpp"

namespace poise::sand {

std::unique_ptr<poise::Level> read_level(const store::Table& table);

}  // namespace poise::sand
