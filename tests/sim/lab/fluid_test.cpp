#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>

#include "core/random.hpp"
#include "core/timestep.hpp"
#include "sim/lab/fluid/tank.hpp"
#include "support/runs.hpp"

namespace poise::fluid::test {
namespace {

using namespace poise::test;

/// Every particle is in the box, with a finite velocity and pressure. NaN fails them all.
bool is_sound(const Tank& tank) {
  const Particles& particles = tank.particles();
  for (std::size_t index = 0; index < particles.size(); ++index) {
    if (glm::clamp(particles.position(index), glm::vec2(), tank.box()) !=
        particles.position(index)) {
      return false;
    }
  }
  return std::isfinite(tank.kinetic_energy()) &&
         std::ranges::all_of(tank.pressures(), [](float each) { return std::isfinite(each); });
}

double energy(const Tank& tank) { return tank.kinetic_energy() + tank.potential_energy(); }

/// What the energy would be with all the water at its speed limit, as it is after a blow-up.
double energy_at_limit(const Tank& tank) {
  const Liquid& liquid = tank.liquid();
  return 0.5 * static_cast<double>(liquid.mass * liquid.sound_speed * liquid.sound_speed) *
         static_cast<double>(tank.particles().size());
}

TEST(Fluid, StartsWithExactlyItsCountInTheBlock) {
  for (const double count : {1, 2, 199, 200, 9973}) {
    const Settings settings = with({{&kCount, count}, {&kBlockHeight, 9}});
    const Tank tank(1, settings);
    EXPECT_EQ(tank.particles().size(), count);
    EXPECT_LT(std::ranges::max(tank.particles().x), 1.6F);
    EXPECT_LT(std::ranges::max(tank.particles().y), 4.0F);
    const double cut_block = 1000 * 1.6 * 4 * 9.8 * 2;  // m·g·h
    EXPECT_NEAR(tank.potential_energy() / cut_block, 1, 0.02);
    EXPECT_EQ(Tank(1, with({{&kPreset, 1}}, settings)).particles().size(), count);
  }
}

TEST(Fluid, NeverGainsEnergyEvenWithoutViscosity) {
  Tank tank(1, with({{&kViscosity, 0}}));
  const double at_start = energy(tank);
  for (int step = 0; step < 10 * kStepsPerSecond; ++step) {
    tank.step({});
    ASSERT_LT(energy(tank), 1.01 * at_start);  // the block starts a little squeezed in places
  }
}

TEST(Fluid, IsSlowedByViscosity) {
  const auto front = [](double viscosity) {
    Tank tank(1, with({{&kViscosity, viscosity}}));
    run(tank, kStepsPerSecond / 2);
    return std::ranges::max(tank.particles().x);
  };
  EXPECT_GT(front(0), front(0.1));
  EXPECT_GT(front(0.1), front(1));
}

TEST(Fluid, RunsToTheLowSideOfATiltedBox) {
  Tank tank(1, {});
  tank.retune(with({{&kTilt, -90}}));
  run(tank, 10 * kStepsPerSecond);
  EXPECT_GT(std::ranges::min(tank.particles().x), 3.0F);
  EXPECT_NEAR(tank.potential_energy() / (1000 * 3.2 * 9.8 * 0.4), 1, 0.03);
}

TEST(Fluid, FollowsThePointer) {
  Tank tank(1, with({{&kGravity, 0}}));
  run(tank, 10, Input{Pointer{.position = {0.8, 1}, .velocity = {2, 0}, .radius = 10}});
  EXPECT_NEAR(std::ranges::max(tank.particles().vx), 2, 0.2);
}

TEST(Fluid, IgnoresAPointerThatIsNotANumber) {
  constexpr float kNan = std::numeric_limits<float>::quiet_NaN();
  constexpr float kInfinity = std::numeric_limits<float>::infinity();
  for (const Pointer pointer : {Pointer{{1, 1}, {kNan, 0}, 1}, Pointer{{1, 1}, {kInfinity, 0}, 1},
                                Pointer{{kNan, 1}, {}, 1}, Pointer{{1, 1}, {}, kNan}}) {
    Tank stirred(1, {});
    Tank alone = stirred;
    stirred.step({pointer});
    alone.step({});
    EXPECT_EQ(stirred.hash(), alone.hash());
  }
}

TEST(Fluid, CalmsDownAfterWildStirringAndSliding) {
  const std::vector<Settings> corners = corners_of({&kGravity, &kViscosity});
  Tank tank(1, with({{&kCount, 400}}));
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const Settings& corner = corners[random.whole(0, 3)];
    tank.retune(with({{&kTilt, static_cast<double>(random.whole(-180, 180))}}, corner));
    Pointer pointer{.radius = random.uniform(0, 6)};
    for (int axis = 0; axis < 2; ++axis) {
      pointer.position[axis] = random.uniform(0, 4);
      pointer.velocity[axis] = random.uniform(-1e4F, 1e4F);
    }
    run(tank, random.whole(1, 20), Input{pointer});
    ASSERT_TRUE(is_sound(tank));
  }
  tank.retune({});
  run(tank, 15 * kStepsPerSecond);
  EXPECT_NEAR(energy(tank) / (1000 * 3.2 * 9.8 * 0.4), 1, 0.03);
}

TEST(Fluid, RepeatsOnAnyNumberOfThreads) {
  const auto hash_on = [](int threads, std::uint64_t seed) {
    return on_threads(threads, [seed] {
      Tank tank(seed, with({{&kCount, 9000}}));
      run(tank, 3);
      return tank.hash();
    });
  };
  EXPECT_EQ(hash_on(1, 1), hash_on(2, 1));
  EXPECT_NE(hash_on(1, 1), hash_on(1, 2));
}

TEST(Fluid, KeepsFullPaceWithTenThousandParticles) {
  Tank tank(1, with({{&kCount, 10'000}, {&kGravity, kGravity.max}}));
  tank.step({Pointer{.position = {1, 1}, .velocity = {1000, 0}, .radius = 1}});
  EXPECT_EQ(tank.time(), kStepSeconds);
}

TEST(Fluid, SurvivesEveryCorner) {
  // The two ends of the tilt are the same, so it is taken upright and upside down.
  for (const Settings& corner : corners_of({&kPreset, &kGravity, &kViscosity, &kBoxWidth,
                                            &kBoxHeight, &kBlockWidth, &kBlockHeight})) {
    for (const double count : {1, 40}) {
      Tank tank(1, with({{&kCount, count}}, corner));
      run(tank, 10);
      tank.retune(with({{&kTilt, kTilt.max}}, corner));
      run(tank, 10);
      ASSERT_TRUE(is_sound(tank));
      ASSERT_LT(tank.kinetic_energy(), 0.25 * energy_at_limit(tank));
    }
  }
}

TEST(Fluid, BoundsTheWorkOfAStepAtTheLargestCount) {
  const Settings most = with({{&kCount, kCount.max}, {&kGravity, kGravity.max}});
  const Settings vast = with({{&kBoxWidth, kBoxWidth.max}, {&kBoxHeight, kBoxHeight.max}}, most);
  for (const Settings& settings :
       {with({{&kBlockWidth, kBlockWidth.max}, {&kBlockHeight, kBlockHeight.max}}, vast),
        with({{&kBlockWidth, kBlockWidth.min}, {&kBlockHeight, kBlockHeight.min}}, vast),
        with({{&kPreset, 1}, {&kViscosity, kViscosity.max}}, most)}) {
    Tank tank(1, settings);
    tank.step({});
    EXPECT_TRUE(is_sound(tank));
    EXPECT_LE(tank.substeps() * kCount.max, Tank::kMostParticleSubsteps);
    EXPECT_GT(tank.time(), 0);
    EXPECT_EQ(tank.time(), tank.pace() * kStepSeconds);
  }
}

}  // namespace
}  // namespace poise::fluid::test
