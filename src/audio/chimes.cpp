#include "audio/chimes.hpp"

#include <glm/common.hpp>

namespace poise::audio {
namespace {

constexpr float kOnsetSeconds = 0.004F;

// Every tune is in C major, so that cues which overlap agree.
constexpr float kC5 = 523.25F;  // Hz
constexpr float kE5 = 659.26F;
constexpr float kG5 = 783.99F;
constexpr float kOctave = 2.0F;

struct Tone {
  Cue cue;
  float hertz;
  float level;         ///< its peak at full loudness
  float decay;         ///< s, to 37%
  float delay = 0.0F;  ///< s
  float glide = 0.0F;  ///< octaves a second
};

constexpr std::array kTones{
    // A block of wood, whose overtones are not harmonic and die first.
    Tone{Cue::knock, 190, 0.26F, 0.035F},
    Tone{Cue::knock, 470, 0.16F, 0.02F},
    Tone{Cue::knock, 1130, 0.08F, 0.01F},
    Tone{Cue::bumper, 200, 0.2F, 0.07F, 0, 5},
    Tone{Cue::bumper, 400, 0.06F, 0.05F, 0, 5},
    Tone{Cue::thud, 120, 0.3F, 0.09F, 0, -3},
    Tone{Cue::thud, 290, 0.1F, 0.04F, 0, -3},
    Tone{Cue::coin, kG5, 0.09F, 0.05F},
    Tone{Cue::coin, kC5* kOctave, 0.1F, 0.14F, 0.07F},
    Tone{Cue::coin, kC5* kOctave* kOctave, 0.015F, 0.06F, 0.07F},
    Tone{Cue::checkpoint, kC5, 0.09F, 0.15F},
    Tone{Cue::checkpoint, kG5, 0.09F, 0.22F, 0.1F},
    Tone{Cue::unlock, kE5 / kOctave, 0.14F, 0.04F},
    Tone{Cue::unlock, kE5, 0.1F, 0.12F, 0.08F},
    Tone{Cue::jump, kC5 / kOctave, 0.12F, 0.09F, 0, 3},
    Tone{Cue::jump, kG5 / kOctave, 0.06F, 0.09F, 0, 3},
    Tone{Cue::fall, kC5, 0.12F, 0.3F, 0, -1.5F},
    Tone{Cue::fall, kC5 / kOctave, 0.08F, 0.3F, 0, -1.5F},
    Tone{Cue::comeback, kG5 / kOctave, 0.1F, 0.08F},
    Tone{Cue::win, kC5 / kOctave, 0.07F, 0.5F},
    Tone{Cue::win, kC5, 0.09F, 0.3F},
    Tone{Cue::win, kE5, 0.09F, 0.3F, 0.11F},
    Tone{Cue::win, kG5, 0.09F, 0.35F, 0.22F},
    Tone{Cue::win, kC5* kOctave, 0.09F, 0.45F, 0.33F},
};

}  // namespace

void Chimes::strike(Cue cue, Part part) {
  for (const Tone& tone : kTones) {
    if (tone.cue != cue) {
      continue;
    }
    const auto free = std::ranges::find_if(voices_, &Voice::free) - voices_.begin();
    if (free < std::ssize(voices_)) {
      voices_[free] = {.samples_to_wait = static_cast<int>(tone.delay * kSampleRate),
                       .pace = kTurn * tone.hertz * part.pitch * kSampleSeconds,
                       .glide = std::exp2(tone.glide * kSampleSeconds),
                       .kept = std::exp(-kSampleSeconds / tone.decay),
                       .gain = tone.level * gains_of(part)};
    }
  }
}

bool Chimes::sounding() const { return !std::ranges::all_of(voices_, &Voice::free); }

void Chimes::add_to(std::span<Stereo> samples) {
  for (Voice& voice : voices_) {
    if (!voice.free()) {
      for (Stereo& sample : samples) {
        sample += voice.next();
      }
    }
  }
}

Stereo Chimes::Voice::next() {
  if (samples_to_wait > 0) {
    --samples_to_wait;
    return {};
  }
  onset = std::min(onset + kSampleSeconds / kOnsetSeconds, 1.0F);
  pace *= glide;
  gain *= kept;
  phase += phase < kTurn ? pace : pace - kTurn;
  return gain * (glm::smoothstep(0.0F, 1.0F, onset) * std::sin(phase));
}

}  // namespace poise::audio
