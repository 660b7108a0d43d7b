#include "sim/lab/bounce.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/runs.hpp"

namespace poise::bounce {
namespace {

Ball ball_with(double gravity, double restitution) {
  return {0, test::with({{&kGravity, gravity}, {&kRestitution, restitution}})};
}

TEST(Bounce, HeightsFallByRestitutionSquared) {
  for (const double gravity : {1.62, 9.8, 30.0}) {
    for (const double restitution : {0.6, 0.7, 0.95}) {
      Ball ball = ball_with(gravity, restitution);
      double expected = kDropHeight - kRadius;
      for (int bounce = 0; bounce < 3; ++bounce) {
        expected *= restitution * restitution;
        double peak = 0;
        while (ball.velocity().y <= 0) {
          ball.step({});
        }
        for (; ball.velocity().y > 0; ball.step({})) {
          peak = ball.position().y;
        }
        EXPECT_NEAR(std::max(peak, ball.position().y) - kRadius, expected, 0.01 * expected)
            << gravity;
      }
    }
  }
}

TEST(Bounce, ComesToRestInTheStepThatTheClosedFormSays) {
  for (const double gravity : {0.01, 0.5, 9.8, 30.0}) {
    for (const double restitution : {0.0, 0.3, 0.7, 0.95}) {
      const double seconds = std::sqrt(2 * 4.5 / gravity) * (1 + restitution) / (1 - restitution);
      Ball ball = ball_with(gravity, restitution);
      while (!ball.resting() && ball.steps() < 100'000) {
        ball.step({});
        ASSERT_GE(ball.position().y, kRadius);
      }
      EXPECT_NEAR(static_cast<double>(ball.steps()), 60 * seconds + 0.5, 0.51)
          << gravity << ' ' << restitution;
      EXPECT_EQ(ball.position().y, kRadius);
      EXPECT_EQ(ball.energy(), 0);
    }
  }
}

TEST(Bounce, HangsStillWithoutGravity) {
  Ball ball = ball_with(0, 0.7);
  ball.step({});
  EXPECT_EQ(ball.position().y, kDropHeight);
  EXPECT_FALSE(ball.resting());
}

TEST(Bounce, AThrownBallStaysInTheRoomAndNeverGainsEnergy) {
  for (const double gravity : {0.0, 9.8, 30.0}) {
    for (const double restitution : {0.0, 0.95}) {
      for (const glm::dvec2 hand : {glm::dvec2(99, 99), {-99, -99}, {3, 0}}) {
        Ball ball = ball_with(gravity, restitution);
        ball.step({hand});
        ASSERT_GT(std::abs(ball.velocity().x), 10);
        for (int step = 0; step < 12'000; ++step) {
          const double energy = ball.energy();
          ball.step({});
          ASSERT_LE(ball.energy(), energy + 1e-9);
          ASSERT_LE(std::abs(ball.position().x), kRoomHalfWidth - kRadius);
          ASSERT_TRUE(ball.position().y >= kRadius && ball.position().y <= kRoomHeight - kRadius);
        }
        EXPECT_TRUE(gravity == 0 || ball.resting());
      }
    }
  }
}

}  // namespace
}  // namespace poise::bounce
