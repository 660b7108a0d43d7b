#pragma once

#include "sim/sand/level.hpp"
#include "sim/sand/parameters.hpp"

namespace poise::sand {

/// All that varies between levels of Classic.
struct Classic {
  std::uint64_t seed = 0;
  Weight weight{};
  int grams_per_click = 1;
  int grains_per_gram = 1;
  bool locked = false;
};

Level classic_level(const Classic& classic);

/// The Classic level of `seed`, with whatever `settings` choose in place of what it draws.
Level make_level(std::uint64_t seed, const Settings& settings = {});

}  // namespace poise::sand
