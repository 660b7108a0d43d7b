#pragma once

#include <array>

#include "sim/sand/grains.hpp"

namespace poise::sand {

/// What fell on what in one step. It is there to be heard: no rule reads it.
struct Landings {
  enum Surface : std::uint8_t { plank, iron, sand, floor };

  std::array<std::array<int, kMaterials.size()>, floor + 1> grains{};  ///< by surface and material
  float x = 0.0F;                                                      ///< of the last of them

  void add(Surface surface, Tag tag, float at_x) {
    ++grains[surface][static_cast<std::size_t>(tag.material())];
    x = at_x;
  }

  /// What is uppermost at a place on a bed, whose ground is `bare`. All that stands on it is iron.
  static Surface surface_of(const Bed& bed, float along, Surface bare) {
    const int column = bed.grid().column_under(along);
    if (!bed.is_empty(column)) {
      return sand;
    }
    return bed.base(column) > 0.0F ? iron : bare;
  }
};

}  // namespace poise::sand
