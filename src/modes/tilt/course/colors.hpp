#pragma once

#include <array>

#include "core/color.hpp"

// Shapes and counts tell these things apart too, so that nothing depends on colour alone.
namespace poise::tilt {

inline constexpr std::array kChannelColors{rgb(0xff5d8f), rgb(0xa6f04a), rgb(0xf2f5ff)};
inline constexpr std::array kTeleporterColors{rgb(0xd88bff), rgb(0x4df0e0), rgb(0xa6f04a),
                                              rgb(0xff6fae)};
/// For no medal, bronze, silver and gold.
inline constexpr std::array kMedalColors{palette::kText, rgb(0xe0955c), rgb(0xd5deee),
                                         palette::kAmber};

}  // namespace poise::tilt
