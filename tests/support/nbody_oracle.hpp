#pragma once

#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "sim/lab/nbody/bodies.hpp"

// Newton's law as plainly as it can be written: one pair at a time, in double.
namespace poise::nbody::test {

struct Pull {
  glm::dvec3 acceleration{};
  double potential = 0.0;  // per unit mass
};

inline Pull pull_on(std::size_t body, const Bodies& bodies, Gravity gravity) {
  Pull pull;
  for (std::size_t other = 0; other < bodies.size(); ++other) {
    if (other != body) {
      const glm::dvec3 offset = bodies.position[other] - bodies.position[body];
      const double squared = glm::dot(offset, offset) + gravity.softening * gravity.softening;
      const double depth = gravity.constant * bodies.mass[other] / std::sqrt(squared);
      pull.acceleration += depth / squared * offset;
      pull.potential -= depth;
    }
  }
  return pull;
}

/// The root mean square of the relative errors of every `stride`th of `values`.
inline double rms_error(const std::vector<glm::dvec3>& values,
                        const std::vector<glm::dvec3>& truths, std::size_t stride = 1) {
  double sum = 0.0;
  for (std::size_t sample = 0; sample < truths.size(); ++sample) {
    const glm::dvec3 error = values[sample * stride] - truths[sample];
    sum += glm::dot(error, error) / glm::dot(truths[sample], truths[sample]);
  }
  return std::sqrt(sum / static_cast<double>(truths.size()));
}

/// The true pull on every `stride`th body.
class Oracle {
 public:
  Oracle(const Bodies& bodies, Gravity gravity, std::size_t stride = 1) : stride_(stride) {
    for (std::size_t body = 0; body < bodies.size(); body += stride) {
      const Pull pull = pull_on(body, bodies, gravity);
      accelerations_.push_back(pull.acceleration);
      potential_ += 0.5 * bodies.mass[body] * pull.potential;
    }
  }

  /// The whole potential energy if the stride is 1.
  [[nodiscard]] double potential() const { return potential_; }

  [[nodiscard]] double force_error(const Bodies& bodies) const {
    return rms_error(bodies.acceleration, accelerations_, stride_);
  }

 private:
  std::size_t stride_;
  std::vector<glm::dvec3> accelerations_;
  double potential_ = 0.0;
};

}  // namespace poise::nbody::test
