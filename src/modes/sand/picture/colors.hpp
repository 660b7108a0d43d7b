#pragma once

#include <array>

#include "core/color.hpp"
#include "sim/material.hpp"

namespace poise::sand {

/// Of each material's brightest grain. They differ in lightness or in grain, not only in hue.
inline constexpr std::array<Color, kMaterials.size()> kMaterialColors{rgb(0xffc773), rgb(0xffcd80),
                                                                      rgb(0xb5703f), rgb(0xd3dde8)};

constexpr Color color_of(Material material) {
  return kMaterialColors[static_cast<std::size_t>(material)];
}

}  // namespace poise::sand
