#include <gtest/gtest.h>

#include "sim/sand/floor.hpp"
#include "sim/sand/sandbox.hpp"
#include "sim/sand/tray.hpp"
#include "support/sand_oracle.hpp"
#include "support/sand_play.hpp"
#include "support/simd_targets.hpp"

namespace poise::sand::test {
namespace {

using poise::test::for_each_simd_target;

/// Spills at both ends, hits a wall and the ceiling, buries the beam, and stops with sand moving.
std::uint64_t hash_of_messy_game(int grains_per_gram) {
  Game game(classic_level({.seed = 5,
                           .weight = {250, 12},
                           .grams_per_click = 150,
                           .grains_per_gram = grains_per_gram}));
  for (const float x : {12.0F, -20.0F, 34.0F, -50.0F, -38.0F}) {
    hold(game, x, 110);
  }
  return game.hash();
}

/// Layers every material, tips the beam with a weight so that they slide, and floods one end.
std::uint64_t hash_of_sandbox() {
  Game game(sandbox_level(9));
  for (int scoop = 0; scoop < 3; ++scoop) {
    hold(game, 8, 70, scoop);
  }
  game.step({.carry = Carry{3, -25}});
  hold(game, -42, 200, 3);
  return game.hash();
}

// These hold for every compiler, build type and instruction set. They change only with the rules.
TEST(SandDeterminism, GoldenHashes) {
  for_each_simd_target([](const char* target) {
    Game game(make_level(42));
    let_bot_play(game, 3600);
    EXPECT_EQ(game.hash(), 0xae1f82bdb62de63aU) << target;
    EXPECT_EQ(hash_of_messy_game(1), 0xfc1a8a24d0b0a756U) << target;
    EXPECT_EQ(hash_of_messy_game(16), 0x716896baad06b99cU) << target;
    EXPECT_EQ(hash_of_sandbox(), 0x89b3bfb1a2931f28U) << target;
  });
}

TEST(SandDeterminism, TheKernelEqualsItsScalarOracle) {
  const Level level = classic_level({.weight = {300, -11}, .grains_per_gram = 4});
  const Bed tray = make_tray(level, level.beams[0]);
  const Bed floor = make_floor(level);
  const std::array<Obstacles::Deck, 2> decks{
      {{&tray, Pose::at(0.2), {-36.8F, 36.8F}}, {&tray, {.origin = {9, 31}}, {-20, 12}}}};
  const Obstacles obstacles{decks, floor, Rect{{-45, 30}, {-38, 36}}};
  Random random(1);
  FallingGrains grains;
  for (int grain = 0; grain < 5003; ++grain) {
    const float x = random.uniform(-50, 50);
    const float y = random.uniform(0, 40);
    const float vx = random.uniform(-30, 30);
    grains.add({x, y}, {vx, -y}, {Material::dry, 0});
  }
  FallingGrains expected = grains;
  std::vector<int> expected_touching;
  fall_one_by_one(expected, obstacles, expected_touching);
  ASSERT_GT(expected_touching.size(), 100U);

  for_each_simd_target([&](const char* target) {
    FallingGrains actual = grains;
    std::vector<int> touching;
    fall(actual, obstacles, touching);
    EXPECT_TRUE(FallingGrains::fields(actual) == FallingGrains::fields(expected)) << target;
    EXPECT_EQ(touching, expected_touching) << target;
  });
}

TEST(SandDeterminism, ACopyPlaysOnLikeTheOriginal) {
  Game game(make_level(3));
  hold(game, 20, 100);
  Game copy = game;
  hold(game, -10, 100);
  EXPECT_NE(copy.hash(), game.hash());
  hold(copy, -10, 100);
  EXPECT_EQ(copy.hash(), game.hash());
}

}  // namespace
}  // namespace poise::sand::test
