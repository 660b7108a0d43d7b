#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace poise::audio {

inline constexpr int kSampleRate = 48'000;

/// A noise that lasts for as long as steps go on asking for it.
enum class Texture : std::uint8_t {
  sand_on_plank,
  sand_on_iron,
  sand_on_sand,
  sand_on_floor,
  gravel,
  trickle,
  creak,
  roll,
  roll_on_ice,
  roll_on_felt,
  roll_on_mesh,
};
inline constexpr std::size_t kTextures = static_cast<std::size_t>(Texture::roll_on_mesh) + 1;

/// A sound that is struck once and rings out.
enum class Cue : std::uint8_t {
  knock,
  bumper,
  thud,
  coin,
  checkpoint,
  unlock,
  jump,
  fall,
  comeback,
  win,
};
inline constexpr std::size_t kCues = static_cast<std::size_t>(Cue::win) + 1;

/// How one texture or cue is played.
struct Part {
  float loudness = 0.0F;  ///< amplitude, from 0 to 1
  float pitch = 1.0F;     ///< times its usual one
  float pan = 0.0F;       ///< from -1 at the left to 1 at the right
};

/// All that can be heard in one step.
struct Sound {
  std::array<Part, kTextures> textures{};
  std::array<Part, kCues> cues{};

  Part& operator[](Texture texture) { return textures[static_cast<std::size_t>(texture)]; }
  Part& operator[](Cue cue) { return cues[static_cast<std::size_t>(cue)]; }

  void strike(Cue cue) { (*this)[cue].loudness = 1.0F; }
};

/// Grows with `amount`, is a half at `middling`, and never reaches 1.
inline float saturating(double amount, double middling) {
  return amount > 0.0 ? static_cast<float>(amount / (amount + middling)) : 0.0F;
}

/// The same for a crowd of small sounds, whose powers add.
inline float crowd_loudness(double amount, double middling) {
  return std::sqrt(saturating(amount, middling));
}

/// Of a ball, whose rumble rises in pitch with its speed.
inline Part roll_at(double speed, double middling, float pan) {
  const float pace = saturating(speed, middling);
  return {pace, 0.5F + 1.5F * pace, pan};
}

/// Of a bearing that turns at `speed` rad/s.
inline Part creak_at(double speed) {
  constexpr double kSticks = 0.02;  // and is silent
  constexpr double kBrisk = 0.3;
  const float effort = saturating(std::abs(speed) - kSticks, kBrisk);
  return {.loudness = effort, .pitch = 0.6F + effort};
}

}  // namespace poise::audio
