#include "sim/lab/ocean.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "core/random.hpp"
#include "support/runs.hpp"

namespace poise::ocean {
namespace {

Sea sea_in(double wind) { return {1, test::with({{&kWind, wind}})}; }

TEST(Ocean, EachTrainRepeatsAtTheDeepWaterPeriod) {
  const Sea sea = sea_in(10);
  for (const Train& train : sea.trains()) {
    const double period = 2 * std::numbers::pi / std::sqrt(9.8 * train.wavenumber);
    EXPECT_NEAR(train.phase_at(1000 * period), train.phase_at(0), 1e-9);
    EXPECT_NEAR(std::cos(train.phase_at(period / 2) - train.phase_at(0)), -1, 1e-9);
  }
}

TEST(Ocean, IsFlatInACalmAndRisesWithTheWind) {
  EXPECT_EQ(sea_in(0).drop({3, 4}, 5).position, glm::dvec3(3, 0, 4));
  EXPECT_GT(sea_in(20).trains()[0].amplitude, sea_in(10).trains()[0].amplitude);
  EXPECT_GT(sea_in(20).trains()[0].steepness, sea_in(10).trains()[0].steepness);
}

TEST(Ocean, NeverLoopsOverAndItsNormalsMatchFiniteDifferences) {
  constexpr double kStep = 1e-5;
  Random random(1);
  for (const double wind : {1.0, 11.0, 20.0}) {
    const Sea sea = sea_in(wind);
    double squeeze = 0;
    for (const Train& train : sea.trains()) {
      squeeze += train.steepness * train.amplitude * train.wavenumber;
    }
    EXPECT_LT(squeeze, 1);
    for (int sample = 0; sample < 2000; ++sample) {
      const double x = random.uniform(-200, 200);
      const double z = random.uniform(-200, 200);
      const auto at = [&](double dx, double dz) {
        return sea.drop({x + dx, z + dz}, sample).position;
      };
      const glm::dvec3 normal =
          glm::normalize(glm::cross(at(0, kStep) - at(0, -kStep), at(kStep, 0) - at(-kStep, 0)));
      ASSERT_GT(normal.y, 0);
      ASSERT_NEAR(glm::distance(normal, sea.drop({x, z}, sample).normal), 0, 1e-6);
    }
  }
}

}  // namespace
}  // namespace poise::ocean
