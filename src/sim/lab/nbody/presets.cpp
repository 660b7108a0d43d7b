#include "sim/lab/nbody/presets.hpp"

#include <numbers>

#include "sim/lab/nbody/orbit.hpp"

namespace poise::nbody {
namespace {

/// Unequal stars, so that their ellipses differ, at their farthest apart. An orbit takes 6 s.
Start binary_star() {
  constexpr double kPrimaryMass = 1.0;
  constexpr double kSecondaryMass = 0.5;
  constexpr Orbit kOrbit{
      .semi_major_axis = 1.5, .eccentricity = 0.5, .mean_anomaly = std::numbers::pi};
  const Motion secondary = kOrbit.motion(kPrimaryMass + kSecondaryMass);
  Start start{.dt = 0.025};
  start.bodies.add(kPrimaryMass, {}, {});
  start.bodies.add(kSecondaryMass, secondary.position, secondary.velocity);
  start.bodies.recentre();
  return start;
}

/// Chenciner and Montgomery's orbit of three equal masses, with Simó's values.
Start figure_eight() {
  constexpr double kPeriod = 6.32591398;
  constexpr double kStepsPerPeriod = 1000;
  const glm::dvec3 end(0.97000436, -0.24308753, 0.0);
  const glm::dvec3 middle_velocity(-0.93240737, -0.86473146, 0.0);
  Start start{.dt = kPeriod / kStepsPerPeriod};
  start.bodies.add(1.0, end, -0.5 * middle_velocity);
  start.bodies.add(1.0, -end, -0.5 * middle_velocity);
  start.bodies.add(1.0, {}, middle_velocity);
  return start;
}

}  // namespace

Start make_start(Preset preset, int count, std::uint64_t seed) {
  Random random(seed);
  switch (preset) {
    case Preset::binary:
      return binary_star();
    case Preset::figure_eight:
      return figure_eight();
    case Preset::plummer:
      return plummer_sphere(count, random);
    case Preset::galaxies:
      return colliding_galaxies(count, random);
    case Preset::solar:
      break;
  }
  return solar_system();
}

}  // namespace poise::nbody
