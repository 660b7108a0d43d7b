#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

#include "support/nbody_scenes.hpp"

// The presets against published values and closed forms.
namespace poise::nbody::test {
namespace {

constexpr double kEightPeriod = 6.32591398;
constexpr double kTurn = 2.0 * std::numbers::pi;

double farthest_moved(const Bodies& before, const Bodies& after) {
  double farthest = 0.0;
  for (std::size_t body = 0; body < before.size(); ++body) {
    farthest = std::max(farthest, glm::distance(before.position[body], after.position[body]));
  }
  return farthest;
}

double miss_after(Preset preset, double period, int steps) {
  System system = system_of(preset, {{&kDt, period / steps}});
  const Bodies start = system.bodies();
  run(system, steps);
  return farthest_moved(start, system.bodies());
}

double worst_energy_error(System& system, int steps) {
  const double start = energy(system);
  double worst = 0.0;
  for (int step = 0; step < steps; ++step) {
    system.step();
    worst = std::max(worst, std::abs(energy(system) / start - 1.0));
  }
  return worst;
}

/// The time that `planet` takes to go once round the Sun.
double period_of(std::size_t planet, double dt) {
  System system = system_of(Preset::solar, {{&kDt, dt}});
  const auto longitude = [&] {
    const glm::dvec3 offset = system.bodies().position[planet] - system.bodies().position[0];
    return std::atan2(offset.y, offset.x);
  };
  double to_go = kTurn;
  double turned = 0.0;
  while (to_go > 0.0) {
    const double before = longitude();
    system.step();
    turned = std::abs(std::remainder(longitude() - before, kTurn));
    to_go -= turned;
  }
  return system.time() + dt * to_go / turned;
}

double half_mass_radius(const Bodies& equal_masses) {
  std::vector<double> radii;
  radii.reserve(equal_masses.size());
  for (const glm::dvec3& position : equal_masses.position) {
    radii.push_back(glm::length(position));
  }
  std::ranges::sort(radii);
  return radii[radii.size() / 2];
}

TEST(FigureEight, ReturnsAfterOnePeriod) {
  EXPECT_LT(miss_after(Preset::figure_eight, kEightPeriod, 1000), 1e-4);
  EXPECT_LT(miss_after(Preset::figure_eight, kEightPeriod, 10'000), 1e-6);  // second order
}

TEST(FigureEight, KeepsItsEnergyThroughAHundredPeriods) {
  System system = system_of(Preset::figure_eight, {{&kDt, kEightPeriod / 1000}});
  EXPECT_NEAR(energy(system), -1.28714199, 1e-8);
  EXPECT_LT(worst_energy_error(system, 100 * 1000), 3e-5);
}

TEST(SolarSystem, GivesEachPlanetItsPeriod) {
  constexpr std::array kDays{87.969,   224.701,   365.256,   686.980,
                             4332.817, 10755.884, 30687.401, 60189.659};
  for (std::size_t planet = 1; planet <= kDays.size(); ++planet) {
    const double days = kDays[planet - 1];
    const double dt = std::min(days / 500, 4.0);  // Mercury has to stay in its orbit meanwhile
    EXPECT_NEAR(period_of(planet, dt) / days, 1.0, 0.005) << "planet " << planet;
  }
}

TEST(SolarSystem, HasEarthWhereItWasAtJ2000) {
  const Bodies bodies = system_of(Preset::solar).bodies();
  ASSERT_EQ(bodies.size(), 9U);
  // Early January: near perihelion, at a longitude of about 100°.
  const glm::dvec3 earth = bodies.position[3] - bodies.position[0];
  EXPECT_NEAR(glm::length(earth), 0.9833, 1e-3);
  EXPECT_NEAR(std::atan2(earth.y, earth.x) * 360 / kTurn, 100.4, 0.1);
}

TEST(BinaryStar, ObeysKeplersThirdLaw) {
  const System system = system_of(Preset::binary);
  const Bodies& stars = system.bodies();
  const double axis = -stars.mass[0] * stars.mass[1] / (2.0 * energy(system));
  const double period = kTurn * std::sqrt(axis * axis * axis / stars.total_mass());
  EXPECT_LT(miss_after(Preset::binary, period, 5000), 1e-4);
}

TEST(PlummerSphere, StartsInEquilibriumAndStaysThere) {
  const System large = system_of(Preset::plummer, {{&kCount, 20'000}});
  EXPECT_NEAR(-2.0 * large.kinetic() / large.potential(), 1.0, 0.02);  // the virial theorem
  EXPECT_NEAR(half_mass_radius(large.bodies()), 1.288, 0.03);          // 1.305 without the cut

  System system = system_of(Preset::plummer, {{&kCount, 1000}});
  const double radius = half_mass_radius(system.bodies());
  EXPECT_LT(worst_energy_error(system, 500), 1e-3);
  EXPECT_NEAR(half_mass_radius(system.bodies()) / radius, 1.0, 0.1);
}

TEST(Galaxies, HoldTogetherUntilTheyPassAndThenThrowTails) {
  System system = system_of(Preset::galaxies, {{&kCount, 300}});
  const auto share_in_tails = [&] {
    const std::vector<glm::dvec3>& position = system.bodies().position;
    const auto is_far = [&](glm::dvec3 star) {
      return std::min(glm::distance(star, position[0]), glm::distance(star, position[1])) > 2.0;
    };
    return static_cast<double>(std::ranges::count_if(position, is_far)) / 300;
  };
  run(system, 3 * 60);
  EXPECT_EQ(share_in_tails(), 0.0);
  EXPECT_LT(worst_energy_error(system, 17 * 60), 1e-3);
  EXPECT_GT(share_in_tails(), 0.1);
}

TEST(Momentum, IsConservedByEveryPresetInDouble) {
  for (std::size_t preset = 0; preset < kPresetNames.size(); ++preset) {
    System system = system_of(static_cast<Preset>(preset), {{&kCount, 100}});
    run(system, 300);
    EXPECT_LT(glm::length(system.bodies().momentum()), 1e-13) << kPresetNames[preset];
    EXPECT_LT(glm::length(system.centre_of_mass()), 1e-12) << kPresetNames[preset];
  }
}

TEST(Momentum, IsConservedToFloatRoundingInCrowds) {
  for (const Preset preset : {Preset::plummer, Preset::galaxies}) {
    for (const Method method : {Method::direct, Method::tree}) {
      System system = system_of(preset, {{&kCount, 2000}, by(method)});
      run(system, 10);
      EXPECT_LT(glm::length(system.bodies().momentum()), 1e-7);
    }
  }
}

}  // namespace
}  // namespace poise::nbody::test
