#include <array>
#include <cmath>

#include "sim/lab/nbody/orbit.hpp"
#include "sim/lab/nbody/presets.hpp"
#include "sim/lab/nbody/sampling.hpp"

namespace poise::nbody {
namespace {

// Each galaxy. A disc much heavier than this would break into clumps by itself.
constexpr double kCentralMass = 0.88;
constexpr double kDiscMass = 0.12;
constexpr double kScaleLength = 0.6;  // over which the disc thins by a factor of e
constexpr double kOuterRadius = 1.3;
constexpr double kThickness = 0.03;    // as a share of the radius
constexpr double kRandomSpeed = 0.06;  // as a share of the circular speed
constexpr double kCoreRadius = 0.12;  // the softening, which spreads each central mass into a bulge

/// The discs spin the way they orbit, so their outer stars keep pace with the passing galaxy and
/// are drawn out into tails. They pass closest, at 1.3, after about 9 s of play.
constexpr Orbit kEncounter{.semi_major_axis = 3.2, .eccentricity = 0.6, .mean_anomaly = -1.3};
constexpr std::array<Orbit, 2> kDiscPlanes{
    {{.inclination = 0.15}, {.inclination = 0.55, .node = 1.0}}};

/// The mass of an exponential disc within `radius`, up to a factor.
double exponential_mass(double radius) {
  const double lengths = radius / kScaleLength;
  return 1.0 - (1.0 + lengths) * std::exp(-lengths);
}

double draw_radius(Random& random) {
  while (true) {
    // The sum of two exponential variates has the density r·exp(−r) of a disc's rings.
    const double first = draw_share(random);
    const double radius = -kScaleLength * std::log(first * draw_share(random));
    if (radius < kOuterRadius) {
      return radius;
    }
  }
}

/// The light disc is taken to pull as a sphere would.
double circular_speed(double radius) {
  const double mass =
      kCentralMass + kDiscMass * exponential_mass(radius) / exponential_mass(kOuterRadius);
  return radius * std::sqrt(mass / std::pow(radius * radius + kCoreRadius * kCoreRadius, 1.5));
}

/// Relative to the centre of a disc in the xy plane.
Motion draw_star(Random& random) {
  const double radius = draw_radius(random);
  const double angle = draw_angle(random);
  const glm::dvec3 outward(std::cos(angle), std::sin(angle), 0.0);
  const glm::dvec3 forward(-outward.y, outward.x, 0.0);
  const glm::dvec3 position = radius * (outward + kThickness * draw_direction(random));
  return {position, circular_speed(radius) * (forward + kRandomSpeed * draw_direction(random))};
}

}  // namespace

Start colliding_galaxies(int count, Random& random) {
  Start start{.gravity = {.softening = kCoreRadius}, .dt = 0.01};
  const Motion apart = kEncounter.motion(2.0 * (kCentralMass + kDiscMass));
  for (int body = 0; body < count; ++body) {
    const int galaxy = body % 2;
    const bool central = body < 2;
    const Motion own = central ? Motion{} : draw_star(random);
    const Orbit& plane = kDiscPlanes[galaxy];
    const double side = galaxy == 0 ? -0.5 : 0.5;
    start.bodies.add(central ? kCentralMass : 2.0 * kDiscMass / (count - 2),
                     side * apart.position + plane.to_world(own.position),
                     side * apart.velocity + plane.to_world(own.velocity));
    start.galaxy.push_back(static_cast<std::uint8_t>(galaxy));
  }
  start.bodies.recentre();
  return start;
}

}  // namespace poise::nbody
