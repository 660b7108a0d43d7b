#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "core/timestep.hpp"
#include "sim/lab/fluid/forces.hpp"
#include "sim/lab/fluid/tank.hpp"
#include "support/fluid_oracle.hpp"
#include "support/runs.hpp"
#include "support/simd_targets.hpp"

// The water against closed forms, an experiment and the all-pairs oracle.
namespace poise::fluid::test {
namespace {

using namespace poise::test;

/// The integral of `term(distance)` over a disc, by the midpoint rule.
double over_disc(float radius, const auto& term) {
  constexpr int kRings = 2000;
  const float width = radius / kRings;
  double sum = 0.0;
  for (int ring = 0; ring < kRings; ++ring) {
    const float distance = (static_cast<float>(ring) + 0.5F) * width;
    sum += 2.0 * std::numbers::pi * static_cast<double>(distance * width * term(distance));
  }
  return sum;
}

double mean(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

TEST(FluidKernels, IntegrateToWhatTheyStandFor) {
  for (const float radius : {0.002F, 0.3F, 40.0F}) {
    const Smoothing kernel{radius};
    const float beyond = 1.25F * radius;
    // The mean of 1, the gradient of x and the Laplacian of r²/4 are all 1.
    EXPECT_NEAR(over_disc(beyond, [&](float r) { return kernel.poly6(r); }), 1, 1e-4);
    EXPECT_NEAR(over_disc(beyond, [&](float r) { return -r / 2 * kernel.spiky_gradient(r); }), 1,
                1e-4);
    EXPECT_NEAR(
        over_disc(beyond, [&](float r) { return r * r / 4 * kernel.viscosity_laplacian(r); }), 1,
        1e-4);
  }
}

void expect_all_pairs_agree(const Tank& tank) {
  constexpr float kRounding = 1e-4F;
  const Particles& particles = tank.particles();
  const Liquid& liquid = tank.liquid();
  const float reach = liquid.smoothing.radius;
  Particles sorted = particles;
  Bands bands;
  bands.sort(sorted, tank.box(), reach);
  const Water water{sorted, bands, liquid, tank.box()};
  const Fields expected = fields_of_all_pairs(sorted, liquid, tank.box());
  const float stiffness = liquid.sound_speed * liquid.sound_speed;

  poise::test::for_each_simd_target([&](const char* target) {
    SCOPED_TRACE(target);
    Fields fields(sorted.size());
    Partners partners;
    find_pressures(water, partners, fields);
    for (std::size_t index = 0; index < sorted.size(); ++index) {
      ASSERT_NEAR(fields.volume[index] / expected.volume[index], 1, kRounding);
      ASSERT_NEAR(fields.pressure[index], expected.pressure[index],
                  kRounding * kRestDensity * stiffness);
    }
    // Stiffness magnifies the rounding of density, so both sides go on from the same pressures.
    fields.pressure = expected.pressure;
    find_accelerations(water, partners, fields);
    const float largest =
        std::abs(std::ranges::max(expected.ay, {}, [](float a) { return a * a; }));
    for (std::size_t index = 0; index < sorted.size(); ++index) {
      ASSERT_NEAR(fields.ax[index], expected.ax[index], 10 * kRounding * largest);
      ASSERT_NEAR(fields.ay[index], expected.ay[index], 10 * kRounding * largest);
    }
  });
}

TEST(Fluid, FeelsWhatAllPairsFeelAtEverySimdTarget) {
  const Settings splash = with({{&kCount, 700}, {&kViscosity, 0.05}});
  const Settings under_the_lid = with({{&kTilt, -150}, {&kBlockHeight, 3.9}}, splash);
  const Settings between_close_walls = with({{&kCount, 9}, {&kBoxWidth, 0.5}, {&kTilt, 20}});
  const Settings on_a_folded_grid =
      with({{&kCount, 150}, {&kBlockWidth, 0.4}, {&kBlockHeight, 0.8}, {&kTilt, -30}});
  for (const Settings& settings : {splash, under_the_lid, between_close_walls, on_a_folded_grid}) {
    Tank tank(1, settings);
    run(tank, 55);
    expect_all_pairs_agree(tank);
  }
}

TEST(Fluid, DamBreakFrontFollowsMartinAndMoyce) {
  // For a column a wide and 2a high: T = t·√(2g/a), and the front's distance over a.
  constexpr std::array<glm::dvec2, 7> kMeasured{{{0.849, 1.245},
                                                 {1.212, 1.443},  // NOLINT(*-std-numbers)
                                                 {1.602, 1.884},
                                                 {2.283, 2.689},
                                                 {2.950, 3.728},
                                                 {3.598, 4.528},
                                                 {3.905, 4.999}}};
  const Settings channel =
      with({{&kBlockWidth, 1}, {&kBlockHeight, 2}, {&kBoxWidth, 8}, {&kBoxHeight, 3}});
  for (const double count : {200, 2000}) {
    Tank tank(1, with({{&kCount, count}}, channel));
    const auto front = [&] {
      return glm::dvec2(tank.time() * std::sqrt(2 * channel.get(kGravity)),
                        std::ranges::max(tank.particles().x) + tank.spacing() / 2);
    };
    for (const glm::dvec2 measured : kMeasured) {
      glm::dvec2 before{};
      while (front().x < measured.x) {
        before = front();
        tank.step({});
      }
      const double share = (measured.x - before.x) / (front().x - before.x);
      EXPECT_NEAR(std::lerp(before.y, front().y, share) / measured.y, 1, 0.2)
          << count << " particles at T = " << measured.x;
    }
  }
}

TEST(Fluid, ComesToRestWithItsVolume) {
  constexpr double kMeanHeight = 1.6 * 2 / 4 / 2;
  for (const Settings& settings : {Settings(), with({{&kGravity, 30}}), with({{&kPreset, 1}}),
                                   with({{&kCount, 1000}, {&kGravity, 10}})}) {
    Tank tank(1, settings);
    run(tank, 15 * kStepsPerSecond);
    EXPECT_NEAR(mean(tank.particles().y) / kMeanHeight, 1, 0.03);
    EXPECT_LT(tank.kinetic_energy(), 0.01 * tank.potential_energy());
  }
}

TEST(Fluid, RestsUnderHydrostaticPressure) {
  constexpr int kDepth = 2;  // m
  constexpr int kBandsPerMetre = 2;
  Tank tank(1,
            with({{&kCount, 800}, {&kBoxWidth, 1}, {&kBlockHeight, kDepth}, {&kViscosity, 0.05}}));
  run(tank, 4 * kStepsPerSecond);
  const Particles& particles = tank.particles();
  // The weight of the water above each particle, on 1 m of width.
  const float weight_each = tank.liquid().mass * -tank.gravity().y;
  std::array<std::vector<float>, std::size_t{kDepth} * kBandsPerMetre> excess;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const float y = particles.y[index];
    const auto above = std::ranges::count_if(particles.y, [y](float other) { return other > y; });
    excess.at(static_cast<std::size_t>(y * kBandsPerMetre))
        .push_back(tank.pressures()[index] - weight_each * static_cast<float>(above));
  }
  const double at_floor = 1000 * 9.8 * kDepth;
  for (const std::vector<float>& band : excess) {
    EXPECT_NEAR(mean(band) / at_floor, 0, 0.03);
  }
  EXPECT_NEAR(mean(tank.pressures()) / (at_floor / 2), 1, 0.05);
}

TEST(Fluid, DropletFallsFreely) {
  Tank tank(1, with({{&kPreset, 1}, {&kCount, 1000}}));
  run(tank, kStepsPerSecond / 4);
  std::vector<float> in_the_air;
  for (std::size_t index = 0; index < tank.particles().size(); ++index) {
    if (tank.particles().y[index] > 1) {
      in_the_air.push_back(tank.particles().vy[index]);
    }
  }
  EXPECT_NEAR(static_cast<double>(in_the_air.size()), 200, 1);
  EXPECT_NEAR(mean(in_the_air), -9.8 / 4, 1e-3);
}

}  // namespace
}  // namespace poise::fluid::test
