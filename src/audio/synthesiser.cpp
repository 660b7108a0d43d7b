#include "audio/synthesiser.hpp"

namespace poise::audio {
namespace {

constexpr int kHoldSamples = kSampleRate / 10;  // outlasts the gap between frames down to 10 fps
constexpr float kVolumeGlide = share_per_sample(0.01F);
constexpr float kTrebleCut = share_per_sample(1.0F / (kTurn * 5000.0F));  // Hz
constexpr float kBassCut = share_per_sample(1.0F / (kTurn * 40.0F));      // Hz
constexpr float kLevel = 1.6F;                                            // of the whole mix
constexpr float kCeiling = 0.9F;  // leaves room for a resampler's overshoot
constexpr float kKnee = 0.5F;

/// Leaves ordinary play as it is, and bends whatever is louder under the ceiling.
float limited(float value) {
  constexpr float kRoom = kCeiling - kKnee;
  const float plain = std::clamp(value, -kKnee, kKnee);
  return plain + kRoom * std::tanh((value - plain) / kRoom);
}

}  // namespace

Synthesiser::Synthesiser() {
  patters_.reserve(kTextures);
  for (std::size_t texture = 0; texture < kTextures; ++texture) {
    patters_.emplace_back(static_cast<Texture>(texture));
  }
}

void Synthesiser::play(const Sound& sound) {
  for (std::size_t texture = 0; texture < kTextures; ++texture) {
    const Part part = sound.textures[texture];
    if (samples_since_step_ > 0 || part.loudness > wanted_[texture].loudness) {
      wanted_[texture] = part;
      patters_[texture].play(part);
    }
  }
  samples_since_step_ = 0;
  for (std::size_t cue = 0; cue < kCues; ++cue) {
    if (sound.cues[cue].loudness > 0.0F) {
      chimes_.strike(static_cast<Cue>(cue), sound.cues[cue]);
    }
  }
}

void Synthesiser::render(std::span<Stereo> samples, float volume) {
  const float gain = volume * volume;  // the ear finds this an even scale
  std::ranges::fill(samples, Stereo{});
  if (samples_since_step_ > kHoldSamples) {
    std::ranges::for_each(patters_, &Patter::fade_out);
  }
  samples_since_step_ += std::ssize(samples);
  if (!sounding()) {
    gain_ = gain;
    return;
  }
  for (Patter& patter : patters_) {
    patter.add_to(samples);
  }
  chimes_.add_to(samples);
  finish(samples, gain);
}

bool Synthesiser::sounding() const {
  return chimes_.sounding() || std::ranges::any_of(patters_, &Patter::sounding) ||
         !inaudible(drift_);
}

void Synthesiser::finish(std::span<Stereo> samples, float gain) {
  for (Stereo& sample : samples) {
    without_treble_ += kTrebleCut * (sample - without_treble_);
    drift_ += kBassCut * (without_treble_ - drift_);
    gain_ = std::abs(gain - gain_) < kInaudible ? gain : std::lerp(gain_, gain, kVolumeGlide);
    const Stereo mix = kLevel * (without_treble_ - drift_);
    sample = gain_ * Stereo(limited(mix.x), limited(mix.y));
  }
}

}  // namespace poise::audio
