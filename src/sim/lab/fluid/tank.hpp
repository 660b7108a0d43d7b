#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "core/parameter.hpp"
#include "sim/lab/fluid/filling.hpp"
#include "sim/lab/fluid/forces.hpp"
#include "sim/lab/fluid/liquid.hpp"
#include "sim/lab/fluid/motion.hpp"
#include "sim/lab/fluid/particles.hpp"

namespace poise::fluid {

/// All that a player can do in one step.
struct Input {
  std::optional<Pointer> pointer{};
};

/// Water in a closed box, by smoothed-particle hydrodynamics. A copy is complete and independent.
class Tank {
 public:
  // The most work in one step. Where stability needs more, the step covers less time.
  static constexpr int kMostSubsteps = 400;
  static constexpr int kMostParticleSubsteps = 2'000'000;

  Tank(std::uint64_t seed, const Settings& settings);

  /// Takes the live parameters from `settings`.
  void retune(const Settings& settings);

  void step(const Input& input);

  /// Sorted by place, so a particle's index changes from step to step.
  [[nodiscard]] const Particles& particles() const { return particles_; }
  /// In Pa, in the same order as the particles.
  [[nodiscard]] std::span<const float> pressures() const { return fields_.pressure; }
  [[nodiscard]] const Liquid& liquid() const { return liquid_; }
  [[nodiscard]] glm::vec2 box() const { return filling_.box; }
  /// Between particles at rest, in m.
  [[nodiscard]] float spacing() const { return filling_.spacing(); }
  /// In the box's own axes, in m/s².
  [[nodiscard]] glm::vec2 gravity() const { return gravity_; }

  [[nodiscard]] std::int64_t steps() const { return steps_; }
  /// Simulated seconds.
  [[nodiscard]] double time() const { return time_; }
  /// Of the last step.
  [[nodiscard]] int substeps() const { return substeps_; }
  /// The share of 1/60 s that the last step covered: 1, unless its work had to be bounded.
  [[nodiscard]] double pace() const { return pace_; }

  /// In J for each metre of depth.
  [[nodiscard]] double kinetic_energy() const;
  /// The same, counted from the box's lowest corner.
  [[nodiscard]] double potential_energy() const;

  [[nodiscard]] std::uint64_t hash() const;

 private:
  [[nodiscard]] float top_speed() const;
  void find_forces();

  Filling filling_;
  Liquid liquid_;
  Particles particles_;
  Fields fields_;
  float head_;  // the deepest that water may stand, or the furthest it may fall, in m
  glm::vec2 gravity_{};
  std::int64_t steps_ = 0;
  double time_ = 0.0;
  int substeps_ = 0;
  double pace_ = 1.0;
  Bands bands_;
  Partners partners_;
};

}  // namespace poise::fluid
