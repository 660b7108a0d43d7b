#pragma once

#include "sim/lab/fluid/smoothing.hpp"

namespace poise::fluid {

inline constexpr float kRestDensity = 1000.0F;  // kg/m³; masses are per metre of depth

/// The material, at one fineness. Pressure is sound_speed² × (density − kRestDensity), and never
/// negative: water that pulled would clot at its surface.
struct Liquid {
  /// `spacing` is the distance between particles at rest, in m.
  explicit Liquid(float spacing);

  /// The longest substep, in s, that stays stable while no particle is faster than `speed`.
  [[nodiscard]] float stable_substep(float speed) const;

  /// Particles that close in on each other feel this much more pressure for each m/s, in Pa. It
  /// takes out the sound waves that would make the surface boil, and leaves the flow.
  [[nodiscard]] float impact_damping() const;

  Smoothing smoothing;

  // Sums over some twenty neighbours fall short of the kernels' integrals by a few percent. These
  // two are set so that the sums come out right on a square lattice.
  float mass = 0.0F;           ///< kg
  float gradient_gain = 1.0F;  ///< multiplies the spiky gradient

  float sound_speed = 1.0F;  ///< m/s; also the speed limit
  float viscosity = 0.0F;    ///< kinematic, m²/s
};

}  // namespace poise::fluid
