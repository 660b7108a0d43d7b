#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "sim/lab/nbody/direct_sum.hpp"
#include "sim/lab/nbody/presets.hpp"
#include "sim/lab/nbody/tree_sum.hpp"
#include "support/nbody_oracle.hpp"
#include "support/property.hpp"
#include "support/simd_targets.hpp"

// Each way of summing forces against the plain all-pairs oracle.
namespace poise::nbody::test {
namespace {

using poise::test::any_of_range;
using poise::test::check_property;
using poise::test::for_each_simd_target;

constexpr double kDoubleError = 1e-13;
constexpr double kFloatError = 2e-6;
constexpr double kTreeError = 2.4e-3;

template <typename Sum>
void expect_error_below(double bound, Start start) {
  const Oracle oracle(start.bodies, start.gravity);
  for_each_simd_target([&](const char* target) {
    const double potential = Sum().accelerate(start.bodies, start.gravity);
    EXPECT_LT(oracle.force_error(start.bodies), bound) << target;
    EXPECT_NEAR(potential / oracle.potential(), 1.0, bound) << target;
  });
}

// The counts leave a pack partly filled.
TEST(Forces, InDoubleMatchTheOracle) {
  expect_error_below<DirectSum<double>>(kDoubleError, solar_system());
  expect_error_below<DirectSum<double>>(kDoubleError, make_start(Preset::galaxies, 601, 1));
}

TEST(Forces, InFloatMatchTheOracle) {
  expect_error_below<DirectSum<float>>(kFloatError, make_start(Preset::plummer, 1501, 1));
  expect_error_below<DirectSum<float>>(kFloatError, make_start(Preset::galaxies, 1001, 1));
}

TEST(Forces, ByTreeMatchTheOracle) {
  expect_error_below<TreeSum>(kTreeError, make_start(Preset::plummer, 3001, 1));
  expect_error_below<TreeSum>(kTreeError, make_start(Preset::galaxies, 3001, 1));
}

TEST(Forces, ByTreeMatchTheOracleInADeepTree) {
  Start start = make_start(Preset::plummer, 100'000, 1);
  TreeSum().accelerate(start.bodies, start.gravity);
  EXPECT_LT(Oracle(start.bodies, start.gravity, 250).force_error(start.bodies), kTreeError);
}

TEST(Forces, MatchTheOracleAtAnyCountFromReusedMemory) {
  DirectSum<double> direct;
  TreeSum tree;
  check_property(40, [&] {
    const int count = any_of_range(2, 1 << any_of_range(1, 9));
    Start start = make_start(Preset::plummer, count, any_of_range(0, 1000));
    start.gravity = {.constant = 3.0, .softening = 0.1 * any_of_range(0, 10)};
    const Oracle oracle(start.bodies, start.gravity);
    direct.accelerate(start.bodies, start.gravity);
    RC_ASSERT(oracle.force_error(start.bodies) < kDoubleError);
    tree.accelerate(start.bodies, start.gravity);
    RC_ASSERT(oracle.force_error(start.bodies) < kTreeError);
  });
}

template <typename Sum>
void expect_coincident_bodies_to_ignore_each_other() {
  Bodies bodies;
  bodies.add(1.0, {2.0, 0.0, 0.0}, {});
  for (int body = 0; body < 300; ++body) {
    bodies.add(1.0, {}, {});
  }
  for_each_simd_target([&](const char* target) {
    EXPECT_TRUE(std::isfinite(Sum().accelerate(bodies, {.softening = 0.0}))) << target;
    for (std::size_t body = 1; body < bodies.size(); ++body) {
      ASSERT_LT(glm::distance(bodies.acceleration[body], {0.25, 0.0, 0.0}), kFloatError) << target;
    }
  });
}

TEST(Forces, StayFiniteBetweenCoincidentBodiesWithoutSoftening) {
  expect_coincident_bodies_to_ignore_each_other<DirectSum<double>>();
  expect_coincident_bodies_to_ignore_each_other<DirectSum<float>>();
  expect_coincident_bodies_to_ignore_each_other<TreeSum>();
}

}  // namespace
}  // namespace poise::nbody::test
