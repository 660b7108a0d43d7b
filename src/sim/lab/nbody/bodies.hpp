#pragma once

#include <cstddef>
#include <glm/vec3.hpp>
#include <vector>

namespace poise::nbody {

/// The law of force: a body of mass m at distance r pulls with G·m·r / (r² + softening²)^(3/2).
struct Gravity {
  double constant = 1.0;
  double softening = 0.0;
};

/// Point masses, one array per quantity. A body keeps its index for good.
struct Bodies {
  std::vector<double> mass;
  std::vector<glm::dvec3> position;
  std::vector<glm::dvec3> velocity;
  std::vector<glm::dvec3> acceleration;

  void add(double body_mass, glm::dvec3 body_position, glm::dvec3 body_velocity);

  /// Changes to the frame in which the centre of mass rests at the origin.
  void recentre();

  [[nodiscard]] std::size_t size() const { return mass.size(); }
  [[nodiscard]] double total_mass() const;
  [[nodiscard]] glm::dvec3 centre_of_mass() const;
  [[nodiscard]] glm::dvec3 momentum() const;
  [[nodiscard]] double kinetic() const;
};

}  // namespace poise::nbody
