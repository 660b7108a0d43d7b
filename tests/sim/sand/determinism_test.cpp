#include <gtest/gtest.h>

#include "sim/sand/solids.hpp"
#include "support/sand_oracle.hpp"
#include "support/sand_play.hpp"
#include "support/simd_targets.hpp"

namespace poise::sand::test {
namespace {

using poise::test::for_each_simd_target;

/// Spills at both ends, hits a wall and the ceiling, buries the beam, and stops with sand moving.
std::uint64_t hash_of_messy_game(int grains_per_gram) {
  Game game(
      {.seed = 5, .weight = {250, 12}, .grams_per_click = 150, .grains_per_gram = grains_per_gram});
  for (const float x : {12.0F, -20.0F, 34.0F, -50.0F, -38.0F}) {
    hold(game, x, 110);
  }
  return game.hash();
}

// These hold for every compiler, build type and instruction set. They change only with the rules.
TEST(SandDeterminism, GoldenHashes) {
  for_each_simd_target([](const char* target) {
    Game game(make_level(42));
    let_bot_play(game, 3600);
    EXPECT_EQ(game.hash(), 0x343e58a7ea04700bU) << target;
    EXPECT_EQ(hash_of_messy_game(1), 0x5b56e22943046392U) << target;
    EXPECT_EQ(hash_of_messy_game(16), 0x221cb7c29099f4b5U) << target;
  });
}

TEST(SandDeterminism, TheKernelEqualsItsScalarOracle) {
  const Bed tray = make_tray(4, {300, -11});
  const Bed floor = make_floor(4);
  const Obstacles obstacles{tray, floor, Pose::at(0.2)};
  Random random(1);
  FallingGrains grains;
  for (int grain = 0; grain < 5003; ++grain) {
    const float x = random.uniform(-50, 50);
    const float y = random.uniform(0, 40);
    const float vx = random.uniform(-30, 30);
    grains.add({x, y}, {vx, -y}, 0);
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
