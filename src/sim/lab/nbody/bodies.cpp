#include "sim/lab/nbody/bodies.hpp"

#include <glm/geometric.hpp>
#include <numeric>

namespace poise::nbody {
namespace {

glm::dvec3 weighted_sum(const std::vector<double>& weights, const std::vector<glm::dvec3>& values) {
  return std::inner_product(weights.begin(), weights.end(), values.begin(), glm::dvec3(0.0));
}

}  // namespace

void Bodies::add(double body_mass, glm::dvec3 body_position, glm::dvec3 body_velocity) {
  mass.push_back(body_mass);
  position.push_back(body_position);
  velocity.push_back(body_velocity);
  acceleration.emplace_back(0.0);
}

void Bodies::recentre() {
  const glm::dvec3 centre = centre_of_mass();
  const glm::dvec3 drift = momentum() / total_mass();
  for (std::size_t body = 0; body < size(); ++body) {
    position[body] -= centre;
    velocity[body] -= drift;
  }
}

double Bodies::total_mass() const { return std::accumulate(mass.begin(), mass.end(), 0.0); }

glm::dvec3 Bodies::centre_of_mass() const { return weighted_sum(mass, position) / total_mass(); }

glm::dvec3 Bodies::momentum() const { return weighted_sum(mass, velocity); }

double Bodies::kinetic() const {
  double twice = 0.0;
  for (std::size_t body = 0; body < size(); ++body) {
    twice += mass[body] * glm::dot(velocity[body], velocity[body]);
  }
  return 0.5 * twice;
}

}  // namespace poise::nbody
