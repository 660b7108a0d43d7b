#pragma once

#include <glm/vec3.hpp>

namespace poise::nbody {

struct Motion {
  glm::dvec3 position{};
  glm::dvec3 velocity{};
};

/// A Kepler ellipse and a place on it. Angles are in radians.
struct Orbit {
  double semi_major_axis = 1.0;
  double eccentricity = 0.0;
  double mean_anomaly = 0.0;  ///< 0 at the closest approach, ±π at the farthest
  double periapsis = 0.0;     ///< from the ascending node to the closest approach
  double inclination = 0.0;   ///< to the xy plane
  double node = 0.0;          ///< from the x axis to where it rises through that plane

  /// Of one body relative to the other, where `gm` is G times the mass of both.
  [[nodiscard]] Motion motion(double gm) const;

  /// From the orbit's own axes, with x toward the closest approach, to the world's.
  [[nodiscard]] glm::dvec3 to_world(glm::dvec3 vector) const;
};

}  // namespace poise::nbody
