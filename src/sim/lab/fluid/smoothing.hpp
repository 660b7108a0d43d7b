#pragma once

#include <algorithm>
#include <numbers>

namespace poise::fluid {

/// The kernels of Müller, Charypar and Gross (2003), normalised for two dimensions. Each is a
/// scale times a shape, so that a sum over neighbours can apply the scale once.
struct Smoothing {
  float radius = 1.0F;  // h, in m: every kernel is zero beyond it

  [[nodiscard]] float poly6_scale() const { return 4.0F / pi_times_radius_to(8); }
  [[nodiscard]] float spiky_scale() const { return -30.0F / pi_times_radius_to(5); }
  [[nodiscard]] float viscosity_scale() const { return 40.0F / pi_times_radius_to(5); }

  /// For density.
  [[nodiscard]] float poly6(float distance) const {
    const float gap = std::max(radius * radius - distance * distance, 0.0F);
    return poly6_scale() * gap * gap * gap;
  }
  /// For pressure, since it does not flatten as particles meet.
  [[nodiscard]] float spiky_gradient(float distance) const {
    const float gap = std::max(radius - distance, 0.0F);
    return spiky_scale() * gap * gap;
  }
  /// For viscosity, since it is never negative and so can only take energy away.
  [[nodiscard]] float viscosity_laplacian(float distance) const {
    return viscosity_scale() * std::max(radius - distance, 0.0F);
  }

 private:
  [[nodiscard]] float pi_times_radius_to(int power) const {
    float product = std::numbers::pi_v<float>;
    for (int count = 0; count < power; ++count) {
      product *= radius;
    }
    return product;
  }
};

}  // namespace poise::fluid
