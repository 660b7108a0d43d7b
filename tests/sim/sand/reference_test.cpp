// The figures here were measured on the browser game that Sand Balance grew out of.
#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "support/sand_play.hpp"

namespace poise::sand::test {
namespace {

TEST(SandReference, BeamAngles) {
  struct Swing {
    Weight weight;
    std::array<double, 6> angles;
  };
  constexpr std::array kSteps{1, 10, 30, 60, 120, 300};
  constexpr std::array<Swing, 4> kSwings{{
      {{50, 10},
       {-0.000857367, -0.030234311, -0.093755164, -0.104892043, -0.10285715, -0.102884076}},
      {{150, 8},
       {-0.001770765, -0.062444476, -0.193637356, -0.216638924, -0.212436154, -0.212491766}},
      {{200, 15},
       {-0.00257074, -0.090654915, -0.281116588, -0.314509537, -0.30840809, -0.308488826}},
      {{390, 30},
       {-0.002666666, -0.094037646, -0.291606277, -0.326245263, -0.319916144, -0.319999892}},
  }};
  for (const auto& [weight, angles] : kSwings) {
    Game game(classic_level({.weight = weight}));
    for (std::size_t index = 0; index < kSteps.size(); ++index) {
      wait(game, kSteps[index] - static_cast<int>(game.steps()));
      EXPECT_NEAR(game.angle(), angles[index], 1e-7) << weight.mass << " g, step " << game.steps();
    }
  }
}

void expect_fall(float x, double mean, double deviation) {
  constexpr int kSeeds = 1000;
  double sum = 0.0;
  double squares = 0.0;
  for (int seed = 0; seed < kSeeds; ++seed) {
    Game game(bare_beam(1, seed));
    for (game.step({x, true}); game.box().falling().size() > 0;) {
      game.step({});
    }
    sum += static_cast<double>(game.steps());
    squares += static_cast<double>(game.steps() * game.steps());
  }
  // Three standard errors of the difference between two samples of this size.
  EXPECT_NEAR(sum / kSeeds, mean, 0.2);
  EXPECT_NEAR(std::sqrt(squares / kSeeds - std::pow(sum / kSeeds, 2)), deviation, 0.15);
}

TEST(SandReference, FallToTheBeam) { expect_fall(10.0F, 64.934, 1.524); }

TEST(SandReference, FallToTheFloor) { expect_fall(44.0F, 80.278, 1.483); }

TEST(SandReference, Piles) {
  struct Heap {
    float x;
    int grains;
    double peak, base, centroid;
  };
  constexpr int kSeeds = 200;
  for (const Heap& heap :
       {Heap{0, 100, 12.66, 14.585, 0.002}, Heap{0, 1000, 44, 45, 0.033},
        Heap{15, 300, 23.205, 24.575, 14.964}, Heap{30, 100, 12.705, 14.44, 29.997}}) {
    double peak = 0.0;
    double base = 0.0;
    double centroid = 0.0;
    for (int seed = 0; seed < kSeeds; ++seed) {
      const Level level = bare_beam(1, seed);
      Box box(level);
      for (int poured = 0; poured < heap.grains || box.moving() > 0; poured += 2) {
        box.release(heap.x, poured < heap.grains ? 2 : 0, level.scoops[0]);
        box.step(level, {});
      }
      const Bed& tray = box.tray().bed();
      ASSERT_EQ(tray.grains(), heap.grains);
      int tallest = 0;
      for (int column = 0; column < tray.grid().columns; ++column) {
        tallest = std::max(tallest, tray.count(column));
        base += tray.count(column) > 0 ? 1 : 0;
      }
      peak += tallest;
      centroid += Rig(level, box).load(0).torque.net() / heap.grains;
    }
    EXPECT_NEAR(peak / kSeeds, heap.peak, 1.5) << heap.grains << " at " << heap.x;
    EXPECT_NEAR(base / kSeeds, heap.base, 1.5) << heap.grains << " at " << heap.x;
    EXPECT_NEAR(centroid / kSeeds, heap.centroid, 0.3) << heap.grains << " at " << heap.x;
  }
}

}  // namespace
}  // namespace poise::sand::test
