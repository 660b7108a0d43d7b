#include "sim/lab/nbody/orbit.hpp"

#include <cmath>
#include <glm/gtc/quaternion.hpp>

namespace poise::nbody {
namespace {

/// Solves Kepler's equation, M = E − e·sin E, by Newton's method.
double eccentric_anomaly(double mean_anomaly, double eccentricity) {
  constexpr int kIterations = 12;  // ample up to an eccentricity of 0.9
  double anomaly = mean_anomaly;
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    anomaly -= (anomaly - eccentricity * std::sin(anomaly) - mean_anomaly) /
               (1.0 - eccentricity * std::cos(anomaly));
  }
  return anomaly;
}

}  // namespace

Motion Orbit::motion(double gm) const {
  const double anomaly = eccentric_anomaly(mean_anomaly, eccentricity);
  const double cos = std::cos(anomaly);
  const double sin = std::sin(anomaly);
  const double flattening = std::sqrt(1.0 - eccentricity * eccentricity);
  const double speed = std::sqrt(gm / semi_major_axis) / (1.0 - eccentricity * cos);
  return {to_world(semi_major_axis * glm::dvec3(cos - eccentricity, flattening * sin, 0.0)),
          to_world(speed * glm::dvec3(-sin, flattening * cos, 0.0))};
}

glm::dvec3 Orbit::to_world(glm::dvec3 vector) const {
  const glm::dvec3 x_axis(1.0, 0.0, 0.0);
  const glm::dvec3 z_axis(0.0, 0.0, 1.0);
  return glm::angleAxis(node, z_axis) * glm::angleAxis(inclination, x_axis) *
         glm::angleAxis(periapsis, z_axis) * vector;
}

}  // namespace poise::nbody
