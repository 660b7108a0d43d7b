#include <gtest/gtest.h>

#include <cmath>

#include "support/nbody_oracle.hpp"
#include "support/nbody_scenes.hpp"

namespace poise::nbody::test {
namespace {

/// Any NaN or infinity among the bodies would reach one of these sums.
bool is_finite(const System& system) {
  return std::isfinite(energy(system)) && std::isfinite(glm::length(system.centre_of_mass()));
}

double force_error(const System& system) {
  return Oracle(system.bodies(), gravity_of(system)).force_error(system.bodies());
}

std::uint64_t hash_on(int threads, const Settings& settings) {
  return poise::test::on_threads(threads, [&] {
    System system(1, settings);
    run(system, 2);
    return system.hash() ^ std::hash<double>()(system.potential());
  });
}

TEST(NbodySystem, StartsAsTheSolarSystemWithItsForcesReady) {
  const System system(1, {});
  EXPECT_EQ(system.preset(), Preset::solar);
  EXPECT_EQ(system.softening(), 0.0);
  EXPECT_EQ(system.steps(), 0);
  EXPECT_LT(force_error(system), 1e-13);
}

TEST(NbodySystem, GivesTheSameHashAtAnyThreadCount) {
  for (const Settings& settings :
       {settings_for(Preset::plummer, {{&kCount, 4500}, by(Method::direct)}),
        settings_for(Preset::galaxies, {{&kCount, 20'000}, by(Method::tree)})}) {
    const std::uint64_t alone = hash_on(1, settings);
    EXPECT_EQ(hash_on(2, settings), alone);
    EXPECT_EQ(hash_on(5, settings), alone);
  }
}

TEST(NbodySystem, DependsOnItsSeed) {
  const Settings settings = settings_for(Preset::plummer, {{&kCount, 50}});
  EXPECT_NE(System(1, settings).hash(), System(2, settings).hash());
}

TEST(NbodySystem, CopiesCarryOnAlone) {
  System original = system_of(Preset::galaxies, {{&kCount, 1000}, by(Method::tree)});
  System copy = original;
  run(original, 3);
  EXPECT_NE(copy.hash(), original.hash());
  run(copy, 3);
  EXPECT_EQ(copy.hash(), original.hash());
}

TEST(NbodySystem, RetunesAtOnceAndBackToThePreset) {
  System system = system_of(Preset::plummer, {{&kCount, 200}});
  const System start = system;
  system.retune(settings_for(Preset::solar, {{&kSoftening, 0.5}, {&kDt, 0.25}}));
  EXPECT_EQ(system.softening(), 0.5);
  EXPECT_EQ(system.dt(), 0.25);
  EXPECT_LT(force_error(system), 1e-13);
  system.retune(settings_for(Preset::plummer, {by(Method::tree)}));
  EXPECT_EQ(system.method(), Method::tree);
  system.retune({});
  EXPECT_EQ(system.hash(), start.hash());
  EXPECT_EQ(system.potential(), start.potential());
}

TEST(NbodySystem, AddsUpTimeAcrossChangesOfStep) {
  System system = system_of(Preset::solar, {{&kDt, 2}});
  run(system, 3);
  system.retune(settings_for(Preset::solar, {{&kDt, 0.5}}));
  run(system, 2);
  EXPECT_EQ(system.time(), 7.0);
  EXPECT_EQ(system.steps(), 5);
}

TEST(NbodySystem, ChoosesTheTreeForLargeCounts) {
  System system = system_of(Preset::plummer, {{&kCount, System::kMostDirectByDefault}});
  EXPECT_EQ(system.method(), Method::direct);
  system.add_body(1.0, {}, {});
  EXPECT_EQ(system.method(), Method::tree);
}

TEST(NbodySystem, TakesInAFlungBody) {
  System system = system_of(Preset::galaxies, {{&kCount, 64}});
  const Bodies before = system.bodies();
  system.add_body(0.5, {1, 2, 0}, {-2, 0, 0});
  ASSERT_EQ(system.size(), 65U);
  EXPECT_EQ(system.bodies().position[63], before.position[63]);
  EXPECT_EQ(system.galaxy_of(0), 0);
  EXPECT_EQ(system.galaxy_of(1), 1);
  EXPECT_EQ(system.galaxy_of(64), std::nullopt);
  EXPECT_LT(force_error(system), 1e-13);
  run(system, 50);
  EXPECT_LT(glm::distance(system.bodies().momentum(), {-1, 0, 0}), 1e-13);
}

TEST(NbodySystem, KeepsItsEnergyWhenAFlungStarGrazesTheSun) {
  for (const double miss : {0.1, 0.3, 1.0}) {
    System system = system_of(Preset::solar);
    system.add_body(0.1, {1.5, miss, 0}, {-0.01, 0, 0});
    const double before = energy(system);
    const double scale = -system.potential();
    run(system, 300);
    EXPECT_NEAR(energy(system), before, 0.01 * scale) << miss;
  }
}

TEST(NbodySystem, SurvivesMasslessBodiesAndRunaways) {
  for (const Method method : {Method::direct, Method::tree}) {
    System system = system_of(Preset::plummer, {{&kCount, 600}, {&kSoftening, 0}, by(method)});
    system.add_body(0.0, {500, 0, 0}, {});
    system.add_body(1000.0, {0, 1e30, 0}, {0, 1e30, 0});
    system.add_body(1.0, system.bodies().position[0], {});
    run(system, 3);
    EXPECT_TRUE(is_finite(system));
  }
}

void expect_finite_at_every_corner(Preset preset, double count, Method method, int steps) {
  for (const double softening : {kSoftening.min, kSoftening.max}) {
    Settings settings =
        settings_for(preset, {{&kCount, count}, {&kSoftening, softening}, by(method)});
    const System start(1, settings);
    for (const double dt : {kDt.min, kDt.max}) {
      settings.set({&kDt, dt});
      System system = start;
      system.retune(settings);
      run(system, steps);
      EXPECT_TRUE(is_finite(system)) << kPresetNames[static_cast<int>(preset)] << ", count "
                                     << count << ", dt " << dt << ", softening " << softening;
    }
  }
}

TEST(NbodyCorners, StayFiniteWithFewBodies) {
  for (std::size_t index = 0; index < kPresetNames.size(); ++index) {
    const auto preset = static_cast<Preset>(index);
    for (const Method method : {Method::direct, Method::tree}) {
      expect_finite_at_every_corner(preset, kCount.min, method, 200);
      if (is_crowd(preset)) {
        expect_finite_at_every_corner(preset, System::kMostInDouble + 1, method, 20);
      }
    }
  }
}

// Direct summation of this many takes seconds a step, so only the tree is run.
TEST(NbodyCorners, StayFiniteInTheLargestCluster) {
  expect_finite_at_every_corner(Preset::plummer, kCount.max, Method::tree, 1);
}

TEST(NbodyCorners, StayFiniteInTheLargestGalaxies) {
  expect_finite_at_every_corner(Preset::galaxies, kCount.max, Method::tree, 1);
}

}  // namespace
}  // namespace poise::nbody::test
