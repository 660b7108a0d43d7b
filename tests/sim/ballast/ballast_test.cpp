#include <gtest/gtest.h>

#include <cmath>
#include <glm/trigonometric.hpp>

#include "store/ballast_level.hpp"
#include "store/level_file.hpp"
#include "support/runs.hpp"

namespace poise::ballast {
namespace {

using test::run;

/// Eleven cells square, with the start in the middle and the goal shut in a corner.
Level tray(char floor, bool railed = true) {
  const std::string edge(2, railed ? '#' : floor);
  std::string map;
  for (int row = 0; row < 11; ++row) {
    std::string line = edge;
    line.append(18, row % 10 == 0 ? edge[0] : floor).append(edge).push_back('\n');
    line[11] = row == 5 ? 'S' : line[11];
    line.replace(3, 3, row == 1 ? std::string{'G', floor, '$'} : line.substr(3, 3));
    map += line;
  }
  return Level::drawn_as(map);
}

std::vector<std::pair<std::string, Level>> built_in() {
  std::vector<std::pair<std::string, Level>> levels;
  for (const store::BuiltInLevel& level : store::built_in_levels()) {
    if (level.mode == "ballast") {
      levels.emplace_back(level.name, store::LevelFile(level).read(read_level));
    }
  }
  return levels;
}

TEST(Ballast, TiltsByTheTorqueOfSandAndBallAndTheBallRollsToTheHeavySide) {
  const Level level = tray('.');
  Game game(level, 0);
  run(game, 10, Input{{90, -45}, true});
  run(game, 900, Input{});
  glm::dvec2 torque = level.ball_mass * game.ball().place();
  for (int bin = 0; bin < level.bins.count(); ++bin) {
    torque += level.bins.centre(bin) * (game.bed().grains(bin) / 4.0);
  }
  EXPECT_EQ(game.grams_poured(), 20);
  const glm::dvec2 slope = glm::normalize(torque) * 0.2 * std::tanh(glm::length(torque) / 4000);
  EXPECT_LT(glm::distance(game.platform().slope, slope), 1e-6);
  EXPECT_LT(glm::distance(game.ball().place(), {134, -134}), 0.1) << "in the corner";
}

TEST(Ballast, APileStandsAt34DegreesToGravityOnALevelAndATiltedBoard) {
  const Level level = tray('.');
  for (const double tilt : {0.0, 0.2}) {
    Bed bed(level.bins);
    Random random(1);
    for (int step = 0; step < 2500; ++step) {
      for (int grain = 0; step < 2000 && grain < 4; ++grain) {
        bed.land({1, 1});
      }
      bed.step({tilt, 0}, random);
    }
    for (const double side : {-1.0, 1.0}) {
      const auto height = [&](double bins) {
        return bed.height(level.bins.at({1 + side * bins * kBinWidth, 1}));
      };
      const double angle = std::atan((height(1) - height(6)) / (5 * kBinWidth)) + side * tilt;
      EXPECT_NEAR(glm::degrees(angle), 34, 3) << tilt << ' ' << side;
    }
  }
}

TEST(Ballast, SandStaysOnSolidFloorDrainsThroughSieveAndPoursOffOpenEdges) {
  const auto after_pouring = [](const Level& level, glm::dvec2 place, int steps) {
    Bed bed(level.bins);
    Random random(1);
    for (int grain = 0; grain < 1000; ++grain) {
      bed.land(place);
    }
    for (int step = 0; step < steps; ++step) {
      bed.step({}, random);
    }
    return std::pair{bed.total(), bed.spilled()};
  };
  EXPECT_EQ(after_pouring(tray('.'), {}, 600).first, 1000);
  EXPECT_NEAR(after_pouring(tray(':'), {}, 120).first, 1000 / std::exp(1.0), 30);
  const int over_rail = after_pouring(tray('.'), {135, 0}, 600).second;
  const int over_edge = after_pouring(tray('.', false), {150, 0}, 600).second;
  EXPECT_GT(over_edge, 300);
  EXPECT_LT(over_rail, over_edge - 100);
}

TEST(Ballast, SandSlowsTheBall) {
  const Level level = tray('.');
  const auto distance_after_heaps = [&](glm::dvec2 heap) {
    Game game(level, 0);
    for (int pair = 0; pair < 40; ++pair) {  // the two cancel
      game.step({heap, true});
      game.step({-heap, true});
    }
    run(game, 20, Input{{135, 0}, true});
    run(game, 90, Input{});
    return game.ball().place().x;
  };
  EXPECT_LT(distance_after_heaps({22, 0}), 0.7 * distance_after_heaps({0, 60}));
}

TEST(Ballast, APitCarriesTheBallOnlyOnceItIsFilled) {
  const Level level = Level::drawn_as(
      "##############\n##::::::::::##\n##:S::__:::G##\n"
      "##::::::::::##\n##############");
  for (const int filling_steps : {0, 30}) {
    Game game(level, 0);
    run(game, filling_steps, Input{{}, true});
    run(game, 600, Input{{60, 0}, true});
    EXPECT_EQ(game.outcome(), filling_steps == 0 ? Outcome::sank : Outcome::won);
  }
}

TEST(Ballast, ConservesItsGrainsAndKeepsToTheRation) {
  Random random(5);
  for (const auto& [name, level] : built_in()) {
    Game game(level, 0);
    Input input;
    for (int step = 0; step < 1200; ++step) {
      if (step % 20 == 0) {
        input.aim.x = random.uniform(-260, 260);
        input.aim.y = random.uniform(-200, 200);
        input.pour = random.whole(0, 3) > 0;
      }
      game.step(input);
      int lying = 0;
      for (int bin = 0; bin < level.bins.count(); ++bin) {
        lying += std::abs(game.bed().grains(bin));
      }
      ASSERT_EQ(lying, game.bed().total()) << name;
      ASSERT_EQ(game.grains_poured(),
                lying + std::ssize(game.falling()) + game.bed().drained() + game.bed().spilled());
    }
    EXPECT_LE(game.grams_poured(), level.ration) << name;
  }
}

TEST(BallastLevels, EachStoredSolutionEarnsThreeStars) {
  EXPECT_EQ(built_in().size(), 12U);
  for (const auto& [name, level] : built_in()) {
    EXPECT_TRUE(level.par_seconds && level.par_grams) << name;
    EXPECT_EQ(replayed(level, level.solution).stars(), (std::array{true, true, true})) << name;
  }
}

TEST(BallastLevels, NoneIsWonByDoingNothingOrByHoldingStill) {
  constexpr int kSteps = 30 * kStepsPerSecond;
  for (const auto& [name, level] : built_in()) {
    EXPECT_FALSE(replayed(level, {}, kSteps).won()) << name;
    EXPECT_FALSE(replayed(level, {{0, 1, level.pivot}}, kSteps).won()) << name;
    for (const glm::dvec2 way : tilt::kEightWays) {
      EXPECT_FALSE(replayed(level, {{0, kSteps, level.pivot + 50.0 * way}}, kSteps).won()) << name;
    }
  }
}

TEST(BallastBot, WithASlowUnsteadyHandFinishesTheFirstFourLevels) {
  const auto levels = built_in();
  for (const auto& [name, level] : std::span(levels).first(4)) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Bot bot(level, kHumanSkill, seed);
      EXPECT_TRUE(played(Game(level, 0), bot).won()) << name << ' ' << seed;
    }
  }
}

TEST(BallastBot, WithASlowUnsteadyHandSurvivesAnEndlessMinute) {
  int survivors = 0;
  int coins = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Bot bot(Level::endless(), kHumanSkill, seed);
    const Game game = played(Game(Level::endless(), seed), bot, 61 * kStepsPerSecond);
    survivors += game.lost() ? 0 : 1;
    coins += game.score();
  }
  EXPECT_GE(survivors, 18);
  EXPECT_GE(coins, 20 * 14);
}

// They hold for every compiler and build type, and change only with the rules.
TEST(BallastDeterminism, GoldenHashes) {
  Game endless(Level::endless(), 42);
  for (const glm::dvec2 way : tilt::kEightWays) {
    run(endless, 12, Input{100.0 * way, true});
    run(endless, 30, Input{});
  }
  run(endless, 400, Input{{145, -60}, true});
  ASSERT_TRUE(endless.lost());
  EXPECT_EQ(endless.hash(), 0x3e0d98bf5a348f82U);

  const Level level = store::LevelFile::open("causeway").read(read_level);
  EXPECT_EQ(replayed(level, level.solution).hash(), 0xca7f6b29a34dedc9U);
}

}  // namespace
}  // namespace poise::ballast
