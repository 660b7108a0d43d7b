#pragma once

#include <span>

#include "audio/signal.hpp"

namespace poise::audio {

/// The voices of the cues, each of which is a few sine tones that swell and die away.
class Chimes {
 public:
  /// A tone that finds no voice free is left out, since cutting another short would click.
  void strike(Cue cue, Part part);
  [[nodiscard]] bool sounding() const;

  void add_to(std::span<Stereo> samples);

 private:
  static constexpr std::size_t kVoices = 48;

  struct Voice {
    int samples_to_wait = 0;
    float phase = 0.0F;  // rad
    float pace = 0.0F;   // rad a sample
    float glide = 1.0F;  // of the pace, each sample
    float kept = 0.0F;   // of the gain, each sample
    float onset = 0.0F;  // from 0 to 1
    Stereo gain{};

    [[nodiscard]] bool free() const { return inaudible(gain); }
    [[nodiscard]] Stereo next();
  };

  std::array<Voice, kVoices> voices_{};
};

}  // namespace poise::audio
