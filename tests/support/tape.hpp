#pragma once

#include <vector>

#include "audio/synthesiser.hpp"
#include "core/timestep.hpp"

namespace poise::audio::test {

/// A synthesiser with a recording of its left channel.
struct Tape {
  Synthesiser synthesiser;
  std::vector<float> samples;
  float volume = 1;

  /// Time passes, and no steps come.
  void wait(int steps) {
    std::array<Stereo, kSampleRate / kStepsPerSecond> buffer{};
    for (int step = 0; step < steps; ++step) {
      synthesiser.render(buffer, volume);
      for (const Stereo sample : buffer) {
        samples.push_back(sample.x);
      }
    }
  }

  void play(const Sound& sound, int steps = 1) {
    for (int step = 0; step < steps; ++step) {
      synthesiser.play(sound);
      wait(1);
    }
  }
};

inline double rms(std::span<const float> samples) {
  double sum = 0;
  for (const double sample : samples) {
    sum += sample * sample;
  }
  return std::sqrt(sum / static_cast<double>(samples.size()));
}

inline float peak(std::span<const float> samples) {
  return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

/// Weights each frequency by its height.
inline std::vector<float> differences(std::span<const float> samples) {
  std::vector<float> steps;
  for (std::size_t index = 1; index < samples.size(); ++index) {
    steps.push_back(samples[index] - samples[index - 1]);
  }
  return steps;
}

/// About the middle of the spectrum, in Hz.
inline double brightness(std::span<const float> samples) {
  return rms(differences(samples)) / rms(samples) * kSampleRate / kTurn;
}

}  // namespace poise::audio::test
