#include <array>
#include <glm/trigonometric.hpp>

#include "sim/lab/nbody/orbit.hpp"
#include "sim/lab/nbody/presets.hpp"

namespace poise::nbody {
namespace {

constexpr double kGaussConstant = 0.01720209895;  // √G, in AU, days and solar masses

/// Angles are in degrees, and longitudes are measured from the x axis.
struct Planet {
  double semi_major_axis;  // AU
  double eccentricity;
  double inclination;
  double mean_longitude;
  double perihelion_longitude;
  double node_longitude;
  double suns_per_mass;
};

/// JPL's approximate elements at J2000 (Standish), with the masses of DE405. Earth has its Moon.
constexpr std::array<Planet, 8> kPlanets{{
    {0.38709927, 0.20563593, 7.00497902, 252.25032350, 77.45779628, 48.33076593, 6023600},
    {0.72333566, 0.00677672, 3.39467605, 181.97909950, 131.60246718, 76.67984255, 408523.71},
    {1.00000261, 0.01671123, -0.00001531, 100.46457166, 102.93768193, 0, 328900.5614},
    {1.52371034, 0.09339410, 1.84969142, -4.55343205, -23.94362959, 49.55953891, 3098708},
    {5.20288700, 0.04838624, 1.30439695, 34.39644051, 14.72847983, 100.47390909, 1047.3486},
    {9.53667594, 0.05386179, 2.48599187, 49.95424423, 92.59887831, 113.66242448, 3497.898},
    {19.18916464, 0.04725744, 0.77263783, 313.23810451, 170.95427630, 74.01692503, 22902.98},
    {30.06992276, 0.00859048, 1.77004347, -55.12002969, 44.96476227, 131.78422574, 19412.24},
}};

Orbit orbit_of(const Planet& planet) {
  return {.semi_major_axis = planet.semi_major_axis,
          .eccentricity = planet.eccentricity,
          .mean_anomaly = glm::radians(planet.mean_longitude - planet.perihelion_longitude),
          .periapsis = glm::radians(planet.perihelion_longitude - planet.node_longitude),
          .inclination = glm::radians(planet.inclination),
          .node = glm::radians(planet.node_longitude)};
}

}  // namespace

Start solar_system() {
  Start start{.gravity = {.constant = kGaussConstant * kGaussConstant}, .dt = 1.0};
  Bodies& bodies = start.bodies;
  bodies.add(1.0, {}, {});
  // Each planet circles the centre of mass of all inside its orbit. About the Sun alone, Saturn's
  // year would be 0.66% off.
  for (const Planet& planet : kPlanets) {
    const double mass = 1.0 / planet.suns_per_mass;
    const Motion motion =
        orbit_of(planet).motion(start.gravity.constant * (bodies.total_mass() + mass));
    bodies.add(mass, motion.position, motion.velocity);
    bodies.recentre();
  }
  return start;
}

}  // namespace poise::nbody
