#pragma once

#include <algorithm>
#include <cmath>
#include <glm/vec2.hpp>
#include <numbers>

#include "audio/sound.hpp"

// What the synthesiser's voices share.
namespace poise::audio {

/// One sample for the left ear and one for the right, from -1 to 1.
using Stereo = glm::vec2;

inline constexpr float kSampleSeconds = 1.0F / kSampleRate;
inline constexpr float kTurn = 2.0F * std::numbers::pi_v<float>;
/// Less than a step of 16-bit sound. A voice stops here, long before its numbers go subnormal.
inline constexpr float kInaudible = 1e-5F;

/// The share of the way that a sample covers, for a level to move by 63% in `seconds`.
constexpr float share_per_sample(float seconds) {
  return kSampleSeconds / (seconds + kSampleSeconds);
}

/// Of equal power wherever it is placed, and never in one ear alone.
inline Stereo gains_of(Part part) {
  constexpr float kWidth = 0.6F;
  const float side = kWidth * std::clamp(part.pan, -1.0F, 1.0F);
  return part.loudness * Stereo(std::sqrt(1.0F - side), std::sqrt(1.0F + side));
}

inline bool inaudible(Stereo level) { return std::abs(level.x) + std::abs(level.y) < kInaudible; }

}  // namespace poise::audio
