#pragma once

#include <complex>
#include <span>

#include "audio/signal.hpp"
#include "core/random.hpp"

namespace poise::audio {

/// The voice of one texture: tiny impacts on a body that rings at two pitches. Thousands a second
/// at random are a hiss or a rumble, hundreds a rattle, and dozens in step a creak.
class Patter {
 public:
  explicit Patter(Texture texture);

  /// Glides to `part`, and holds it.
  void play(Part part);
  void fade_out() { goal_ = {}; }
  [[nodiscard]] bool sounding() const { return !inaudible(gain_) || !inaudible(goal_); }

  void add_to(std::span<Stereo> samples);

 private:
  /// A damped oscillator: a point that spirals in, a turn for each cycle.
  struct Resonance {
    std::complex<float> point{};
    std::complex<float> spiral{};  // for each sample
    float kick = 0.0F;             // by an average impact
  };

  [[nodiscard]] float next_impact();

  Texture texture_;
  Random random_;
  std::array<Resonance, 2> resonances_{};
  float samples_apart_ = 0.0F;
  float samples_to_impact_ = 0.0F;
  Stereo gain_{};
  Stereo goal_{};
};

}  // namespace poise::audio
