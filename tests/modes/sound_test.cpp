#include <gtest/gtest.h>

#include "modes/ballast/autoplay.hpp"
#include "modes/ballast/sound.hpp"
#include "modes/sand/sound.hpp"
#include "modes/tilt/sound.hpp"
#include "sim/tilt/course/pilot.hpp"
#include "store/ballast_level.hpp"
#include "store/course_file.hpp"
#include "store/level_file.hpp"
#include "support/sand_play.hpp"
#include "support/tape.hpp"

namespace poise::audio::test {
namespace {

/// A tape that also adds up what it was asked to play.
struct Listener : Tape {
  Sound total;

  void hear(const Sound& sound) {
    play(sound);
    for (std::size_t texture = 0; texture < kTextures; ++texture) {
      total.textures[texture].loudness += sound.textures[texture].loudness;
    }
    for (std::size_t cue = 0; cue < kCues; ++cue) {
      total.cues[cue].loudness += sound.cues[cue].loudness;
    }
  }
  float sum_of(auto kind) { return total[kind].loudness; }
};

Listener pour(const sand::Level& level, float x, int steps = 150) {
  sand::Game game(level);
  Listener listener;
  for (int step = 0; step < steps; ++step) {
    game.step({x, true});
    listener.hear(sand::sound_of(game, true));
  }
  return listener;
}

auto built_in(std::string_view name, auto reader) {
  const std::vector levels = store::built_in_levels();
  return store::LevelFile(*std::ranges::find(levels, name, &store::BuiltInLevel::name))
      .read(reader);
}

TEST(SandSound, IsSilentUntilSandLandsAndThenFollowsItsMassButNotItsFineness) {
  using sand::test::bare_beam;
  EXPECT_EQ(peak(pour(bare_beam(45), 0, 50).samples), 0);
  const double stream = rms(pour(bare_beam(45), 0).samples);
  EXPECT_LT(rms(pour(bare_beam(10), 0).samples), 0.8 * stream);
  EXPECT_GT(rms(pour(bare_beam(200), 0).samples), 1.2 * stream);
  EXPECT_NEAR(rms(pour(bare_beam(45, 1, 16), 0).samples) / stream, 1, 0.15);
}

TEST(SandSound, TellsWhatTheSandLandsOn) {
  const sand::Level level =
      sand::classic_level({.weight = {900, -15}, .grams_per_click = 20, .locked = true});
  const std::array bare{std::pair(15.0F, Texture::sand_on_plank),
                        std::pair(-15.0F, Texture::sand_on_iron),
                        std::pair(45.0F, Texture::sand_on_floor)};
  for (const auto& [x, expected] : bare) {
    Listener listener = pour(level, x);
    EXPECT_GT(listener.sum_of(Texture::sand_on_sand), 0) << x;
    EXPECT_EQ(listener.sum_of(Texture::creak), 0) << x;
    for (const auto& other : bare) {
      EXPECT_EQ(listener.sum_of(other.second) > 0, other.second == expected) << x;
    }
  }
}

TEST(SandSound, GravelIsDeeperThanDrySand) {
  sand::Level level = sand::test::bare_beam(45, 1, 16);
  level.scoops.front().material = Material::dry;
  const double dry = brightness(pour(level, 0).samples);
  level.scoops.front().material = Material::gravel;
  EXPECT_LT(brightness(pour(level, 0).samples), 0.7 * dry);
}

TEST(SandSound, TheBeamCreaksTheWinRingsOnceAndRestIsSilent) {
  sand::Game game(sand::make_level(8));
  sand::Bot bot;
  Listener listener;
  for (int step = 0; step < 600; ++step) {
    const bool was_won = game.result().has_value();
    game.step(bot.next_input(game));
    listener.hear(sand::sound_of(game, was_won));
  }
  EXPECT_GT(listener.sum_of(Texture::creak), 0);
  EXPECT_EQ(listener.sum_of(Cue::win), 1);
  EXPECT_EQ(peak(std::span(listener.samples).last(kSampleRate)), 0);
}

TEST(TiltSound, TheRollFollowsSpeedAndFloorAndAKnockItsForce) {
  const auto roll = [](double speed, tilt::Floor floor, double impact = 0) {
    Tape tape;
    tape.play(tilt::sound_of({.spin = {speed / tilt::kBallRadius, 0, 0}}, floor, {impact}, 0), 60);
    return tape.samples;
  };
  using enum tilt::Floor;
  EXPECT_EQ(peak(roll(0, plain, 10)), 0);
  EXPECT_GT(rms(roll(300, plain)), 2 * rms(roll(50, plain)));
  EXPECT_GT(brightness(roll(300, plain)), 1.1 * brightness(roll(50, plain)));
  EXPECT_GT(brightness(roll(200, ice)), 1.3 * brightness(roll(200, plain)));
  EXPECT_LT(brightness(roll(200, felt)), 0.8 * brightness(roll(200, plain)));
  EXPECT_GT(peak(roll(0, plain, 400)), 2 * peak(roll(0, plain, 60)));
}

TEST(TiltSound, TheFallIsHeardOnceAndEndsTheRoll) {
  tilt::Game game(1);
  Listener listener;
  for (int step = 0; step < 360; ++step) {
    const bool was_lost = game.lost();
    game.step({{1, 0}});
    listener.hear(tilt::sound_of(game, was_lost));
  }
  EXPECT_EQ(listener.sum_of(Cue::fall), 1);
  EXPECT_EQ(peak(std::span(listener.samples).last(kSampleRate)), 0);
}

TEST(TiltSound, ACourseRingsForEachCoinAndForTheWin) {
  tilt::Run run(built_in("pinball", store::read_course));
  tilt::Pilot pilot(run.course());
  Listener listener;
  for (int step = 0; step < 800; ++step) {
    const bool was_lost = run.lost();
    run.step(pilot.next_input(run));
    listener.hear(tilt::sound_of(run, was_lost));
  }
  EXPECT_GT(run.score(), 0);
  EXPECT_EQ(listener.sum_of(Cue::coin), run.score());
  EXPECT_EQ(listener.sum_of(Cue::win), 1);
}

TEST(BallastSound, HasItsSandItsGimbalItsBallItsCoinsAndItsWin) {
  const ballast::Level level = built_in("downhill", ballast::read_level);
  ballast::Game game(level, 1);
  ballast::Autoplay autoplay(level);
  Listener listener;
  while (!game.over() && game.steps() < 3600) {
    const tilt::Platform before = game.platform();
    game.step(autoplay.input(game));
    listener.hear(ballast::sound_of(game, before, false));
  }
  for (const Texture texture :
       {Texture::sand_on_sand, Texture::trickle, Texture::creak, Texture::roll_on_mesh}) {
    EXPECT_GT(listener.sum_of(texture), 0) << static_cast<int>(texture);
  }
  EXPECT_EQ(listener.sum_of(Cue::coin), game.score());
  EXPECT_EQ(listener.sum_of(Cue::win), 1);
}

}  // namespace
}  // namespace poise::audio::test
