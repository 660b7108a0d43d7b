#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sim/lab/nbody/bodies.hpp"
#include "sim/lab/nbody/direct_sum.hpp"
#include "sim/lab/nbody/parameters.hpp"
#include "sim/lab/nbody/tree_sum.hpp"

namespace poise::nbody {

/// Bodies that move under each other's gravity. A copy is a complete, independent system.
/// Accelerations and the potential energy always belong to the present positions.
class System {
 public:
  /// Direct summation is in double up to this many bodies, and in float beyond.
  static constexpr std::size_t kMostInDouble = 512;
  /// Beyond this many the tree is faster, and is used unless the player chose a method.
  static constexpr std::size_t kMostDirectByDefault = 5000;

  System(std::uint64_t seed, const Settings& settings);

  /// Takes the live parameters from `settings`. One that is not set goes back to its default.
  void retune(const Settings& settings);

  /// One kick-drift-kick leapfrog step of `dt()`. Once a body has been added to a small system,
  /// close passes get substeps.
  void step();

  /// The new body takes the next index. Its mass may be 0, but no less.
  void add_body(double mass, glm::dvec3 position, glm::dvec3 velocity);

  [[nodiscard]] std::size_t size() const { return bodies_.size(); }
  [[nodiscard]] const Bodies& bodies() const { return bodies_; }
  /// 0 or 1 for a body that began in one of the two galaxies.
  [[nodiscard]] std::optional<int> galaxy_of(std::size_t body) const;

  [[nodiscard]] double kinetic() const { return bodies_.kinetic(); }
  [[nodiscard]] double potential() const { return potential_; }
  [[nodiscard]] glm::dvec3 centre_of_mass() const { return bodies_.centre_of_mass(); }

  [[nodiscard]] Preset preset() const { return preset_; }
  [[nodiscard]] double gravitational_constant() const { return gravity_.constant; }
  [[nodiscard]] double softening() const { return gravity_.softening; }
  [[nodiscard]] double dt() const { return dt_; }
  [[nodiscard]] Method method() const;

  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] double time() const { return time_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void take_live_parameters(const Settings& settings);
  void leapfrog(double dt);
  void accelerate();

  Preset preset_;
  Bodies bodies_;
  std::vector<std::uint8_t> galaxy_;
  bool has_newcomers_ = false;
  double preset_dt_ = 0.0;
  double preset_softening_ = 0.0;

  Gravity gravity_;
  double dt_ = 0.0;
  std::optional<Method> chosen_method_;

  double potential_ = 0.0;
  double time_ = 0.0;
  std::int64_t steps_ = 0;

  DirectSum<double> small_sum_;
  DirectSum<float> crowd_sum_;
  TreeSum tree_sum_;
};

}  // namespace poise::nbody
