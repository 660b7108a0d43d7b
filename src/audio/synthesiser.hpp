#pragma once

#include <vector>

#include "audio/chimes.hpp"
#include "audio/patter.hpp"

namespace poise::audio {

/// Turns the sounds of steps into samples. Once made, it never allocates or waits.
///
/// When steps stop coming, for a pause or any other reason, it fades to silence by itself.
class Synthesiser {
 public:
  Synthesiser();

  /// Of several steps between two renderings, each texture takes its loudest.
  void play(const Sound& sound);
  /// Overwrites `samples`, gliding to `volume`, which is a slider's place from 0 to 1.
  void render(std::span<Stereo> samples, float volume);

 private:
  [[nodiscard]] bool sounding() const;
  void finish(std::span<Stereo> samples, float gain);

  std::vector<Patter> patters_;
  Chimes chimes_;
  std::array<Part, kTextures> wanted_{};
  std::int64_t samples_since_step_ = 0;
  Stereo without_treble_{};
  Stereo drift_{};
  float gain_ = 0.0F;
};

}  // namespace poise::audio
