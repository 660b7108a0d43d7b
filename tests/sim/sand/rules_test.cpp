#include <gtest/gtest.h>

#include <set>

#include "sim/sand/floor.hpp"
#include "sim/sand/forecast.hpp"
#include "sim/sand/tray.hpp"
#include "support/sand_play.hpp"

namespace poise::sand::test {
namespace {

TEST(SandLevel, DrawsEveryAllowedValueAndNoOther) {
  std::set<double> masses;
  std::set<double> places;
  std::set<int> clicks;
  for (int seed = 0; seed < 2000; ++seed) {
    const Level level = make_level(seed);
    masses.insert(level.beams[0].weights[0].mass);
    places.insert(level.beams[0].weights[0].x);
    clicks.insert(level.scoops[0].grams);
    ASSERT_EQ(std::fmod(level.beams[0].weights[0].mass, 10.0), 0.0);
    ASSERT_GE(std::abs(level.beams[0].weights[0].x), 8.0);
  }
  EXPECT_EQ(masses.size(), 25U);
  EXPECT_EQ(*masses.begin(), 150);
  EXPECT_EQ(*masses.rbegin(), 390);
  EXPECT_EQ(*places.begin(), -30);
  EXPECT_EQ(*places.rbegin(), 30);
  EXPECT_EQ(clicks, (std::set{10, 15, 20, 25, 30, 35, 40, 45, 50}));
}

TEST(SandPouring, AClickPoursItsGramsHoweverShort) {
  for (int steps = 1; steps <= 15; ++steps) {
    Game game(bare_beam(35, 1, 4));
    hold(game, 0, steps);
    EXPECT_EQ(game.grains().poured, 35 * 4) << steps;
  }
}

TEST(SandPouring, TheStreamStartsAfterFifteenSteps) {
  for (const auto& [grams, per_step] :
       {std::pair{5, 1}, {20, 1}, {25, 2}, {35, 2}, {40, 3}, {50, 3}}) {
    Game game(bare_beam(grams));
    hold(game, 0, 25);
    EXPECT_EQ(game.grams_poured(), grams + 10 * per_step) << grams;
    EXPECT_EQ(game.clicks(), 1);
  }
}

TEST(SandPouring, StopsAtTheLastGram) {
  Game game(bare_beam(3500));
  for (int clicks = 0; clicks < 3; ++clicks) {
    click(game, 0);
  }
  EXPECT_EQ(game.grains().poured, 6000);
  EXPECT_EQ(game.clicks(), 2);
}

TEST(SandPouring, TheTimerRunsFromTheFirstPour) {
  Game game(make_level(1));
  wait(game, 100);
  EXPECT_EQ(game.timer_steps(), 0);
  click(game, 45);
  wait(game, 8);
  EXPECT_EQ(game.timer_steps(), 10);
}

TEST(SandPiles, ALandedGrainIsSeenToRoll) {
  Game game(bare_beam(50));
  pour_grams(game, 0, 600);
  ASSERT_TRUE(come_to_rest(game));
  click(game, 0);
  int steps_rolling = 0;
  for (; game.box().moving() > 0; game.step({})) {
    const RollingGrains& rolling = game.box().tray().rolling();
    steps_rolling += rolling.size() > 0 ? 1 : 0;
    for (int index = 0; index < rolling.size(); ++index) {
      ASSERT_LE(std::abs(rolling.x[index] - rolling.last_x[index]), 0.5F);
    }
  }
  EXPECT_GT(steps_rolling, 30);
}

TEST(SandPiles, SandPilesOnAndAroundTheIron) {
  Level level = bare_beam(50);
  level.beams[0].weights[0] = {390, 10};
  Game game(level);
  click(game, 10);
  ASSERT_TRUE(come_to_rest(game));
  const Bed& tray = game.box().tray().bed();
  const int middle = tray.grid().column_under(10);
  EXPECT_GT(tray.count(middle), 3);
  EXPECT_NEAR(tray.base(middle) * tray.grid().pitch, level.beams[0].weights[0].side(), 0.05);
  pour_grams(game, 10, 100);
  ASSERT_TRUE(come_to_rest(game));
  EXPECT_GT(tray.count(tray.grid().column_under(5.5F)), 0);
  EXPECT_GT(tray.count(tray.grid().column_under(14.5F)), 0);
}

TEST(SandPiles, SandSlidesOffTheFulcrum) {
  Pile floor(make_floor(bare_beam(1)));
  Random random(1);
  for (int grain = 0; grain < 60 || floor.rolling().size() > 0; ++grain) {
    if (grain < 60) {
      floor.land({2, 13}, {2, 11}, {Material::classic, 0}, random);
    }
    floor.roll(random);
  }
  const Bed& bed = floor.bed();
  EXPECT_EQ(bed.grains(), 60);
  EXPECT_GT(bed.count(bed.grid().column_under(6)), 0);
  EXPECT_EQ(bed.count(bed.grid().column_under(0.5F)), 0);
}

TEST(SandPiles, BothEndsHoldTheSameAndSpillAtTheLip) {
  for (const int grains_per_gram : {1, 4, 16}) {
    std::array<int, 2> held{};
    for (const int side : {0, 1}) {
      Game game(bare_beam(30, 1, grains_per_gram));
      pour_grams(game, side == 0 ? -30.0F : 30.0F, 600);
      ASSERT_TRUE(come_to_rest(game));
      const Bed& tray = game.box().tray().bed();
      const int end = last_plank_column(tray.grid(), {}, 2 * side - 1);
      EXPECT_NEAR(static_cast<float>(tray.count(end)) * tray.grid().pitch, 6.3, 1e-4);
      EXPECT_GT(game.grains().spilled, 0);
      held.at(side) = game.grains().on_beam;
    }
    EXPECT_NEAR(held[0], held[1], 0.1 * held[0]) << grains_per_gram;
  }
}

TEST(SandPiles, TheColumnsMirrorEachOther) {
  for (const int grains_per_gram : kGrainChoices) {
    const Level level = bare_beam(1, 1, grains_per_gram);
    for (const Bed& bed : {make_tray(level, {}), make_floor(level)}) {
      for (int column = 0; column < bed.grid().columns; ++column) {
        ASSERT_EQ(bed.grid().x_of(column), -bed.grid().x_of(bed.grid().last() - column));
        ASSERT_EQ(bed.top(column), bed.top(bed.grid().last() - column));
      }
    }
  }
}

TEST(SandPiles, APileStopsAtTheCeilingAndPouringGoesOn) {
  Game game(bare_beam(50));
  pour_grams(game, 0, 3000);
  ASSERT_TRUE(come_to_rest(game));
  const Bed& tray = game.box().tray().bed();
  EXPECT_EQ(game.grains().on_beam, game.grains().poured);
  for (const float x : {-10.0F, 0.0F, 10.0F}) {
    EXPECT_EQ(tray.count(tray.grid().column_under(x)), 51) << x;  // (55 - 19.2) / 0.7
  }
}

TEST(SandSpilling, SandThatMissesTheBeamIsCounted) {
  Game game(bare_beam(50));
  click(game, 49);
  ASSERT_TRUE(come_to_rest(game));
  EXPECT_EQ(game.grains().spilled, 50);
  EXPECT_EQ(game.torque().larger(), 0.0);
  EXPECT_FALSE(game.result());
}

TEST(SandSpilling, AGrainLeavesTheLipOutwardAndUpward) {
  Game game(bare_beam(1));
  for (const FallingGrains& falling = game.box().falling(); game.supply().grams_left() > 0;) {
    game.step({-34, true});
    if (const int last = falling.size() - 1; last >= 0 && falling.vy[last] > 0.0F) {
      EXPECT_EQ(falling.velocity(last), glm::vec2(-6, 2));
      EXPECT_LT(falling.x[last], -36.8F);
      return;
    }
  }
  FAIL() << "nothing spilled";
}

TEST(SandSpilling, APileThatBuriesARaisedEndLeavesNoGapBesideIt) {
  for (const int grains_per_gram : {1, 16}) {
    Game game(classic_level(
        {.weight = {390, -30}, .grams_per_click = 50, .grains_per_gram = grains_per_gram}));
    pour_grams(game, 44, 3000);
    ASSERT_TRUE(come_to_rest(game));
    ASSERT_GT(game.angle(), 0.3);
    const Bed& tray = game.box().tray().bed();
    // Between the lip, which leans in to x = 32.6, and the floor's pile, which starts at 35.
    for (const float y : {38.0F, 44.0F, 50.0F}) {
      const glm::vec2 cell = tray.grid().to_cell(game.box().poses()[0].to_beam({34, y}));
      EXPECT_GT(tray.top(tray.grid().column_at(cell.x)), cell.y) << y;
      EXPECT_LT(tray.base(tray.grid().column_at(cell.x)), cell.y) << y;
    }
  }
}

TEST(SandWinning, AWinStaysWon) {
  Game game(make_level(7));
  let_bot_play(game, 3600);
  const Result result = game.result().value_or(Result{});
  ASSERT_GT(result.grams, 0);
  EXPECT_LT(result.error, 0.02);
  pour_grams(game, 25, 200);
  ASSERT_TRUE(come_to_rest(game));
  EXPECT_FALSE(game.torque().balanced());
  EXPECT_EQ(game.result().value_or(Result{}).grams, result.grams);
  EXPECT_EQ(game.timer_steps(), result.steps);
}

TEST(SandWinning, NeedsSandAndStillness) {
  Game game(classic_level({.weight = {100, 0}, .grams_per_click = 10}));
  wait(game, 60);
  EXPECT_FALSE(game.result());
  for (Bot bot; !game.result() && game.steps() < 3600;) {
    game.step(bot.next_input(game));
    ASSERT_EQ(game.result().has_value(), game.box().moving() == 0 && game.torque().balanced());
  }
  EXPECT_TRUE(game.result());
}

TEST(SandWinning, ABeamOnTheFloorsSandRestsThereAndCannotWin) {
  Game game(classic_level({.weight = {300, -20}, .grams_per_click = 30}));
  ASSERT_TRUE(come_to_rest(game));
  pour_grams(game, 42, 1300);  // under the raised end
  ASSERT_TRUE(come_to_rest(game));
  let_bot_play(game, 6000);
  ASSERT_TRUE(come_to_rest(game));
  EXPECT_TRUE(game.torque().balanced());
  EXPECT_TRUE(game.rig().propped());
  EXPECT_GT(game.angle(), 0.05);
  EXPECT_FALSE(game.result());
}

TEST(SandForecast, ForetellsAClickWithinTheWinningMargin) {
  for (const int grains_per_gram : {1, 16}) {
    for (int seed = 0; seed < 20; ++seed) {
      Level level = make_level(seed);
      level.grains_per_gram = grains_per_gram;
      const float x = level.beams[0].weights[0].x < 0 ? 20.0F : -20.0F;
      Game game(level);
      pour_grams(game, x, 100);
      ASSERT_TRUE(come_to_rest(game));
      click(game, x);
      const Torque forecast = forecast_torque(game);
      ASSERT_TRUE(come_to_rest(game));
      EXPECT_NEAR(forecast.imbalance(), game.torque().imbalance(), kWinningError) << seed;
    }
  }
}

TEST(SandForecast, IgnoresSandThatWillMiss) {
  Game game(make_level(1));
  click(game, 47);
  EXPECT_EQ(forecast_torque(game).net(), game.torque().net());
}

}  // namespace
}  // namespace poise::sand::test
