#pragma once

#include "sim/sand/level.hpp"
#include "sim/sand/parameters.hpp"

namespace poise::sand {

/// Classic's beam with nothing to win. Its scoops are each real material through the narrow spout,
/// then each through the wide one. Its weights wait on a shelf, unless `settings` place one.
Level sandbox_level(std::uint64_t seed, const Settings& settings = {});

}  // namespace poise::sand
