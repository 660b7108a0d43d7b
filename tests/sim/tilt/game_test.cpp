#include "sim/tilt/game.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "sim/tilt/bot.hpp"
#include "support/runs.hpp"

namespace poise::tilt {
namespace {

constexpr std::array<glm::dvec2, 4> kWays{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

Game with_gravity(double gravity) { return Game(1, test::with({{&kGravity, gravity}})); }

void hold(Game& game, glm::dvec2 tilt, int steps) { test::run(game, steps, Input{tilt}); }

glm::dvec3 in_world(const Game& game) {
  return game.platform().orientation() * game.ball().position;
}

TEST(TiltBall, AcceleratesAndLevelsOffAsTheClosedFormSays) {
  for (const glm::dvec2 way : kWays) {
    // A fifth of full tilt is reached in the first step, so the slope is constant throughout.
    Game game = with_gravity(200);
    const double terminal = 200 * std::sin(0.06) / 60 * 0.98 / (1 - 0.98);
    for (int step = 1; step <= 800; ++step) {
      game.step({0.2 * way});
      const double speed = terminal * (1 - std::pow(0.98, step));
      ASSERT_NEAR(glm::distance(game.ball().heading(), speed * way), 0, 1e-9) << step;
    }
    EXPECT_NEAR(glm::length(game.ball().heading()), terminal, 1e-5);
    EXPECT_NEAR(glm::dot(game.ball().place(), way), terminal / 60 * (800 - 49), 1e-5);
  }
}

TEST(TiltBall, RollsDownhillAsDrawn) {
  for (const glm::dvec2 way : kWays) {
    Game game(1);
    hold(game, way, 30);
    const glm::dvec3 ahead(way.x, 0, way.y);
    EXPECT_GT(glm::dot(game.ball().position, ahead), 10);
    EXPECT_NEAR((game.platform().orientation() * ahead).y, -std::sin(kSteepestSlope), 1e-12);
  }
}

TEST(TiltBall, RollsWithoutSlipping) {
  Game game(1);
  for (int step = 0; step < 30; ++step) {
    const Ball before = game.ball();
    game.step({{0.6, -0.4}});
    // The point of the ball that touched the platform has barely moved across it.
    const glm::dvec3 below(0, -kBallRadius, 0);
    const glm::dvec3 moved = game.ball().position - before.position +
                             game.ball().orientation * (glm::inverse(before.orientation) * below) -
                             below;
    ASSERT_LT(std::hypot(moved.x, moved.z),
              0.01 * glm::distance(game.ball().position, before.position));
  }
}

TEST(TiltPlatform, AnswersAtOnceAndIsNoSteeperOnADiagonal) {
  Game game(1);
  game.step({{1, 1}});
  EXPECT_GT(game.ball().velocity.x, 0);
  hold(game, {1, 1}, 10);
  EXPECT_NEAR(glm::length(game.platform().slope), kSteepestSlope, 1e-12);
  EXPECT_EQ(game.platform().slope.x, game.platform().slope.y);
}

TEST(TiltEdges, EachEndsTheGameAndTheBallFallsInAnArc) {
  for (const glm::dvec2 way : {kWays[0], kWays[1], kWays[2], kWays[3], glm::dvec2(1, 1)}) {
    Game game(1);
    while (!game.lost() && game.steps() < 600) {
      ASSERT_GE(margin(game.ball().place()), 0);
      game.step({way});
    }
    ASSERT_LT(margin(game.ball().place()), 0);
    const std::int64_t time = game.timer_steps();
    hold(game, -way, 20);
    const glm::dvec3 first = in_world(game);
    game.step({});
    const glm::dvec3 second = in_world(game);
    game.step({});
    const glm::dvec3 acceleration = (in_world(game) - 2.0 * second + first) * 3600.0;
    EXPECT_NEAR(glm::distance(acceleration, {0, -game.gravity(), 0}), 0, 1e-6);
    EXPECT_GT(glm::dot(second - first, {way.x, 0, way.y}), 1);
    EXPECT_EQ(game.timer_steps(), time);
  }
}

TEST(TiltEdges, ABallThatCreepsOverRollsRoundTheEdgeAndNeverComesBack) {
  const Platform tilted_back{{-kSteepestSlope, 0}};
  Ball ball{.position = {kHalfWidth + 0.01, kBallRadius, 0}};
  for (int step = 0; step < 600; ++step) {
    ball.fall(square(), 1100.0 * tilted_back.down());
    const glm::dvec3 nearest = glm::clamp(ball.position, {-150, -kThickness, -150}, {150, 0, 150});
    ASSERT_GE(glm::distance(ball.position, nearest), kBallRadius - 1e-9);
  }
  EXPECT_LT(ball.position.y, -1000);
}

TEST(TiltCoins, StartAtThreeAndComeEveryTwoSecondsUpToFive) {
  Game game(1);
  for (int step = 0; step < 1000; ++step, game.step({})) {
    ASSERT_EQ(game.coins().size(), static_cast<std::size_t>(std::min(3 + step / 120, 5)));
  }
}

TEST(TiltCoins, ComeTwoSecondsAfterTheLastPickupClearOfTheBallAndWithinReach) {
  for (int seed = 0; seed < 20; ++seed) {
    Game game(seed);
    std::int64_t last_event = 0;
    int taken = 0;
    while (game.steps() < 3600) {
      game.step(bot_input(game));
      taken += static_cast<int>(game.taken().size());
      const bool born = !game.coins().empty() && game.coins().back().born == game.steps();
      ASSERT_EQ(born, game.taken().empty() && game.steps() - last_event == 120);
      if (born) {
        const glm::dvec2 place = game.coins().back().place;
        ASSERT_GT(glm::distance(place, game.ball().place()), 1.5 * kPickupDistance);
        ASSERT_LT(std::max(std::abs(place.x), std::abs(place.y)), kHalfWidth - 3 * kBallRadius);
      }
      last_event = born || !game.taken().empty() ? game.steps() : last_event;
    }
    EXPECT_EQ(game.score(), taken);
  }
}

TEST(TiltBot, NeverFallsInFiveMinutesAndTakesTwentyCoinsAMinute) {
  int coins = 0;
  for (int seed = 0; seed < 200; ++seed) {
    Game game(seed);
    while (game.steps() < 18000) {
      game.step(bot_input(game));
    }
    ASSERT_FALSE(game.lost()) << seed;
    coins += game.score();
  }
  EXPECT_GE(coins / (200 * 5.0), 20.0);
}

TEST(TiltBot, CopesWithAnyGravityAndWithTakingOverAMovingBall) {
  for (const double gravity : {50.0, 400.0, 1100.0, 3000.0}) {
    Game game = with_gravity(gravity);
    hold(game, {1, 0.3}, 18);
    while (game.steps() < 7200) {
      game.step(bot_input(game));
    }
    EXPECT_FALSE(game.lost()) << gravity;
    EXPECT_GT(game.score(), 5) << gravity;
  }
}

// It holds for every compiler and build type, and changes only with the rules or the bot.
TEST(TiltDeterminism, GoldenHash) {
  Game game(42);
  while (game.steps() < 1800) {
    game.step(bot_input(game));
  }
  hold(game, {0.7, -0.2}, 200);
  ASSERT_TRUE(game.lost());
  EXPECT_EQ(game.hash(), 0xca54e07e46362bfaU);
}

}  // namespace
}  // namespace poise::tilt
