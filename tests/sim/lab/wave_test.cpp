#include "sim/lab/wave.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "support/runs.hpp"

namespace poise::wave {
namespace {

using test::with;

using test::run;
TEST(Wave, FollowsItsFormulaAtEveryCornerOfTheSliders) {
  EXPECT_EQ(Rope::x_of(0), -10);
  EXPECT_EQ(Rope::x_of(511), 10);
  for (const double amplitude : {0.1, 3.0}) {
    for (const double frequency : {0.5, 10.0}) {
      for (const double speed : {0.0, 5.0}) {
        Rope rope(0, with({{&kAmplitude, amplitude}, {&kFrequency, frequency}, {&kSpeed, speed}}));
        run(rope, 6000);
        for (int point = 0; point < kPoints; ++point) {
          const double x = Rope::x_of(point);
          ASSERT_NEAR(rope.at(x), amplitude * std::sin(frequency * x - speed * 100), 1e-9);
        }
      }
    }
  }
}

TEST(Wave, ASliderDoesNotJumpThePhase) {
  Rope rope(0, {});
  run(rope, 1000);
  const Rope before = rope;
  rope.retune(with({{&kSpeed, 5}}));
  EXPECT_EQ(rope.at(3), before.at(3));
  rope.retune(with({{&kFrequency, 7}}));
  EXPECT_EQ(rope.at(0), before.at(0));
}

TEST(Wave, AnOppositeWaveMakesNodesThatNeverMove) {
  Rope rope(0, with({{&kSecond, 1}}));
  double highest = 0;
  for (int step = 0; step < 400; ++step, rope.step()) {
    ASSERT_NEAR(rope.at(std::numbers::pi), 0, 1e-12);
    highest = std::max(highest, rope.at(std::numbers::pi / 2));
  }
  EXPECT_NEAR(highest, 3, 1e-3);
}

}  // namespace
}  // namespace poise::wave
