#include <cmath>

#include "sim/lab/nbody/presets.hpp"
#include "sim/lab/nbody/sampling.hpp"

namespace poise::nbody {
namespace {

constexpr double kCutRadius = 10.0;

/// The share of an uncut sphere's mass that lies within `radius`, and its inverse.
double share_within(double radius) { return std::pow(1.0 + 1.0 / (radius * radius), -1.5); }
double radius_holding(double share) { return 1.0 / std::sqrt(std::pow(share, -2.0 / 3.0) - 1.0); }

/// A speed as a share q of the escape speed. In equilibrium its density is q²·(1 − q²)^(7/2).
double draw_share_of_escape_speed(Random& random) {
  constexpr double kAboveHighestDensity = 0.1;
  while (true) {
    const double q = draw_share(random);
    if (kAboveHighestDensity * draw_share(random) < q * q * std::pow(1.0 - q * q, 3.5)) {
      return q;
    }
  }
}

}  // namespace

Start plummer_sphere(int count, Random& random) {
  Start start{.gravity = {.softening = 0.01}, .dt = 0.01};
  const double kept = share_within(kCutRadius);
  const double uncut_mass = 1.0 / kept;
  for (int star = 0; star < count; ++star) {
    const double radius = radius_holding(kept * draw_share(random));
    const double escape_speed = std::sqrt(2.0 * uncut_mass / std::sqrt(1.0 + radius * radius));
    const double speed = escape_speed * draw_share_of_escape_speed(random);
    const glm::dvec3 position = radius * draw_direction(random);
    const glm::dvec3 velocity = speed * draw_direction(random);
    start.bodies.add(1.0 / count, position, velocity);
  }
  start.bodies.recentre();
  return start;
}

}  // namespace poise::nbody
