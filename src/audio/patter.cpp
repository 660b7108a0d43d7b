#include "audio/patter.hpp"

namespace poise::audio {
namespace {

constexpr float kAttack = share_per_sample(0.02F);
constexpr float kRelease = share_per_sample(0.07F);  // bridges the steps in which no grain lands

struct Ring {
  float hertz;
  float quality;  ///< the pitch over the width of its band: higher rings for longer
  float level;    ///< RMS at full loudness
};

struct Timbre {
  float impacts_per_second;
  float disorder;  ///< 0 in step and all alike, 1 at random
  std::array<Ring, 2> rings;
};

constexpr Timbre timbre_of(Texture texture) {
  switch (texture) {
    case Texture::sand_on_plank:
      return {1500, 1, {{{760, 5, 0.05F}, {1900, 3, 0.045F}}}};
    case Texture::sand_on_iron:
      return {1200, 1, {{{1870, 45, 0.035F}, {3150, 25, 0.035F}}}};
    case Texture::sand_on_sand:
      return {9000, 1, {{{1500, 1.2F, 0.035F}, {3600, 1.5F, 0.04F}}}};
    case Texture::sand_on_floor:
      return {2500, 1, {{{380, 2, 0.05F}, {1150, 2, 0.04F}}}};
    case Texture::gravel:
      return {170, 1, {{{640, 7, 0.04F}, {1480, 9, 0.035F}}}};
    case Texture::trickle:
      return {9000, 1, {{{2200, 2, 0.01F}, {4200, 2, 0.01F}}}};
    case Texture::creak:
      return {48, 0.12F, {{{310, 16, 0.03F}, {730, 22, 0.018F}}}};
    case Texture::roll:
      return {3000, 1, {{{160, 3, 0.06F}, {450, 4, 0.035F}}}};
    case Texture::roll_on_ice:
      return {6000, 1, {{{420, 7, 0.03F}, {2100, 4, 0.02F}}}};
    case Texture::roll_on_felt:
      return {3000, 1, {{{100, 2, 0.06F}, {240, 2, 0.025F}}}};
    case Texture::roll_on_mesh:
      return {70, 0.3F, {{{170, 5, 0.06F}, {880, 14, 0.02F}}}};
  }
  return {};
}

}  // namespace

Patter::Patter(Texture texture) : texture_(texture), random_(static_cast<std::uint64_t>(texture)) {}

void Patter::play(Part part) {
  goal_ = gains_of(part);
  if (inaudible(goal_)) {
    return;  // and fades at the pitch that it had
  }
  const Timbre timbre = timbre_of(texture_);
  samples_apart_ = kSampleRate / (timbre.impacts_per_second * part.pitch);
  for (std::size_t index = 0; index < resonances_.size(); ++index) {
    const Ring ring = timbre.rings[index];
    // Faster impacts brighten a body less than they quicken.
    const float angle = kTurn * ring.hertz * std::sqrt(part.pitch) * kSampleSeconds;
    const float kept = std::exp(-0.5F * angle / ring.quality);
    const float energy_of_a_kick = 0.5F / (1.0F - kept * kept);
    resonances_[index].spiral = std::polar(kept, angle);
    resonances_[index].kick = ring.level * std::sqrt(samples_apart_ / energy_of_a_kick);
  }
}

/// The strength of the impact in this sample, which is mostly none.
float Patter::next_impact() {
  if (--samples_to_impact_ > 0.0F) {
    return 0.0F;
  }
  const float disorder = timbre_of(texture_).disorder;
  const float random_gap = -std::log1p(-random_.uniform(0.0F, 1.0F));  // 1 on average
  samples_to_impact_ += samples_apart_ * std::lerp(1.0F, random_gap, disorder);
  constexpr float kSpread = std::numbers::sqrt3_v<float>;  // for a mean square of 1
  return std::lerp(1.0F, random_.uniform(-kSpread, kSpread), disorder);
}

void Patter::add_to(std::span<Stereo> samples) {
  if (!sounding()) {
    return;
  }
  const float share = goal_.x + goal_.y > gain_.x + gain_.y ? kAttack : kRelease;
  for (Stereo& sample : samples) {
    const float impact = next_impact();
    float value = 0.0F;
    for (auto& [point, spiral, kick] : resonances_) {
      point = point * spiral + kick * impact;
      value += point.imag();  // which leaves zero gradually, so an impact has no edge
    }
    gain_ += share * (goal_ - gain_);
    sample += gain_ * value;
  }
}

}  // namespace poise::audio
