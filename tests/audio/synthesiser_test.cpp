#include <gtest/gtest.h>

#include <numeric>

#include "support/tape.hpp"

namespace poise::audio::test {
namespace {

constexpr float kClick = 0.005F;

/// The third difference, which is tiny for anything smooth and about half the height of a jump.
float sharpest_edge(std::span<const float> samples) {
  return peak(differences(differences(differences(samples))));
}

Sound only(auto kind, Part part = {.loudness = 1}) {
  Sound sound;
  sound[kind] = part;
  return sound;
}

void expect_silent_end(const Tape& tape) {
  EXPECT_EQ(peak(std::span(tape.samples).last(kSampleRate / kStepsPerSecond)), 0);
}

TEST(Synthesiser, EveryTextureSwellsFollowsItsLoudnessHasNoOffsetAndDiesWhenStepsStop) {
  for (std::size_t index = 0; index < kTextures; ++index) {
    SCOPED_TRACE(index);
    Tape loud;
    Tape soft;
    loud.play(only(static_cast<Texture>(index)), 60);
    soft.play(only(static_cast<Texture>(index), {.loudness = 0.25F}), 60);
    const double level = rms(loud.samples);
    EXPECT_GT(level, 0.01);
    EXPECT_LT(level, 0.15);
    EXPECT_NEAR(rms(soft.samples) / level, 0.25, 0.005);
    EXPECT_LT(brightness(loud.samples), 3500);
    EXPECT_LT(peak(std::span(loud.samples).first(kSampleRate / 1000)), 0.05 * peak(loud.samples));
    EXPECT_NEAR(std::reduce(loud.samples.begin(), loud.samples.end()) / kSampleRate, 0, 0.001);
    loud.wait(70);
    expect_silent_end(loud);
  }
}

TEST(Synthesiser, EveryCueRingsOutWithoutAClickEvenWhenItIsStruckInEveryStep) {
  for (std::size_t index = 0; index < kCues; ++index) {
    SCOPED_TRACE(index);
    Tape tape;
    tape.play(only(static_cast<Cue>(index)));
    tape.wait(330);
    EXPECT_GT(peak(tape.samples), 0.05);
    EXPECT_LT(peak(tape.samples), 0.7);
    expect_silent_end(tape);
    tape.play(only(static_cast<Cue>(index), {.loudness = 0.3F}), 60);
    EXPECT_LT(sharpest_edge(tape.samples), kClick);
  }
}

TEST(Synthesiser, PausesChangesOfSceneAndChangesOfVolumeDoNotClick) {
  Tape tape;
  for (int round = 0; round < 5; ++round) {
    tape.play(only(Texture::roll), 10);
    tape.wait(20);
    tape.play(only(Texture::roll, {1, 0.5F, -1}), 10);
    tape.play(only(Texture::roll_on_felt, {1, 2, 1}), 10);
    for (const float volume : {0.0F, 1.0F, 0.3F, 1.0F}) {
      tape.volume = volume;
      tape.play(only(Texture::roll), 3);
    }
  }
  EXPECT_LT(sharpest_edge(tape.samples), kClick);

  std::fill(std::ranges::max_element(tape.samples), tape.samples.end(), 0.0F);
  EXPECT_GT(sharpest_edge(tape.samples), 10 * kClick) << "a cut must count as a click";
}

TEST(Synthesiser, EverythingAtOnceDoesNotClipAndMuteIsSilent) {
  Sound everything;
  everything.textures.fill({.loudness = 1, .pan = -1});
  everything.cues.fill({.loudness = 1, .pan = -1});
  Tape tape;
  tape.play(everything, 60);
  EXPECT_GT(peak(tape.samples), 0.8);
  EXPECT_LT(peak(tape.samples), 0.95);
  tape.volume = 0;
  tape.play(everything, 10);
  expect_silent_end(tape);
}

TEST(Synthesiser, ALandingIsHeardEvenIfALaterStepOfTheSameFrameHasNone) {
  Tape alone;
  alone.play(only(Texture::gravel));
  Tape followed;
  followed.synthesiser.play(only(Texture::gravel));
  followed.play({});
  EXPECT_GT(peak(alone.samples), 0);
  EXPECT_EQ(followed.samples, alone.samples);
}

}  // namespace
}  // namespace poise::audio::test
