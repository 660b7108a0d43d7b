#include <gtest/gtest.h>

#include "sim/sand/score.hpp"
#include "support/sand_play.hpp"

namespace poise::sand::test {
namespace {

TEST(SandBot, WinsAThousandSeedsWithinAMinuteEach) {
  for (int seed = 0; seed < 1000; ++seed) {
    Game game(make_level(seed));
    let_bot_play(game, 3600);
    ASSERT_TRUE(game.result()) << seed;
  }
}

TEST(SandBot, WinsTheHardestCornersOfTheDraw) {
  for (const Weight weight : {Weight{150, 8}, Weight{390, -8}, Weight{390, 30}, Weight{150, -30}}) {
    for (const int grams : {10, 50}) {
      for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Game game(classic_level({.seed = seed, .weight = weight, .grams_per_click = grams}));
        let_bot_play(game, 3600);
        ASSERT_TRUE(game.result()) << weight.mass << " at " << weight.x << ", seed " << seed;
      }
    }
  }
}

TEST(SandBot, FindsFinerSandTheSamePuzzle) {
  for (const int grains_per_gram : kGrainChoices) {
    for (int seed = 0; seed < 3; ++seed) {
      Level level = make_level(seed);
      level.grains_per_gram = grains_per_gram;
      Game game(level);
      let_bot_play(game, 3600);
      ASSERT_TRUE(game.result()) << seed;
      EXPECT_NEAR(game.grams_poured(), find_par(level).value_or(0), level.scoops[0].grams) << seed;
    }
  }
}

TEST(SandScore, RewardsUsingLessSand) {
  EXPECT_EQ(score(200, 200), 1000);
  EXPECT_EQ(score(400, 200), 500);
  EXPECT_EQ(score(180, 200), 1111);
}

}  // namespace
}  // namespace poise::sand::test
