#pragma once

#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace poise {

/// sRGB and straight alpha, each from 0 to 1.
using Color = glm::vec4;

constexpr Color rgb(std::uint32_t hex) {
  const auto channel = [hex](unsigned shift) {
    return static_cast<float>((hex >> shift) & 0xffU) / 255.0F;
  };
  return {channel(16), channel(8), channel(0), 1.0F};
}

constexpr Color faded(Color color, float opacity) {
  return {color.x, color.y, color.z, color.w * opacity};
}

constexpr Color shaded(Color color, float brightness) {
  return {color.x * brightness, color.y * brightness, color.z * brightness, color.w};
}

/// A precision instrument on a dark bench.
namespace palette {
inline constexpr Color kGround = rgb(0x0b1220);
inline constexpr Color kCard = rgb(0x121b2e);
inline constexpr Color kControl = rgb(0x1c2842);
inline constexpr Color kOutline = rgb(0x22304d);
inline constexpr Color kText = rgb(0xe8eefb);
inline constexpr Color kMuted = rgb(0x93a1bd);
inline constexpr Color kCyan = rgb(0x00c2ff);
inline constexpr Color kViolet = rgb(0xb14dff);
inline constexpr Color kSlate = rgb(0x5b6b8c);
inline constexpr Color kIron = rgb(0x8a95a8);
inline constexpr Color kSand = rgb(0xf0bb6c);
inline constexpr Color kAmber = rgb(0xffd166);
inline constexpr Color kGreen = rgb(0x3ef0a0);
inline constexpr Color kRed = rgb(0xff5d6c);
inline constexpr Color kWhite = rgb(0xffffff);
inline constexpr Color kBlack = rgb(0x000000);
}  // namespace palette

}  // namespace poise
