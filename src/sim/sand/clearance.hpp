#pragma once

#include <optional>
#include <string>

#include "sim/sand/level.hpp"

namespace poise::sand {

struct Clash {
  std::size_t beam;
  std::string cause;
};

/// The first beam that could swing out of its room in the box, or into a roof or another beam.
/// Within that room the floor can hold all of a puzzle's sand; and sand can go round in circles
/// only between things that cross.
std::optional<Clash> find_clash(const Level& level);

}  // namespace poise::sand
