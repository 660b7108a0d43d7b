#pragma once

#include "sim/sand/box.hpp"
#include "sim/sand/stance.hpp"
#include "sim/spring.hpp"

namespace poise::sand {

/// The beams: what weighs on each, and how they swing.
class Rig {
 public:
  Rig(const Level& level, const Box& box);

  /// Sums each beam's load afresh. A hung beam pulls on its parent with its whole mass.
  void weigh(const Level& level, const Box& box);

  /// One step of every beam toward where its load would rest it, and of the pivot toward its goal.
  /// Sand on the floor stops them.
  void swing(const Level& level, const Bed& floor);

  void send_pivot_to(double place) { pivot_goal_ = place; }

  [[nodiscard]] const Stance& stance() const { return stance_; }
  [[nodiscard]] const Stance& last_stance() const { return last_stance_; }
  [[nodiscard]] double pivot_goal() const { return pivot_goal_; }
  [[nodiscard]] const Load& load(std::size_t beam) const { return loads_[beam]; }
  /// Whether sand on the floor is holding anything back.
  [[nodiscard]] bool propped() const { return propped_; }
  /// Whether what is left of every swing is too little to see, or to start an avalanche.
  [[nodiscard]] bool calm() const { return calm_; }
  [[nodiscard]] bool at_rest() const {
    return stance_ == last_stance_ && speeds_ == PerBeam<double>{};
  }

  /// Whether the first beam could get to where it would rest without meeting the floor's sand.
  [[nodiscard]] bool can_swing_home(const Level& level, const Bed& floor) const;

  void hash_into(Hasher& hasher) const;

 private:
  void swing_beam(const Level& level, const Bed& floor, std::size_t beam);
  void slide_pivot(const Level& level, const Bed& floor);

  Stance stance_;
  Stance last_stance_;
  PerBeam<double> speeds_{};  // rad/s
  double pivot_goal_;
  PerBeam<Load> loads_{};
  bool propped_ = false;
  bool calm_ = false;
};

/// Where a beam would come to rest under `torque`, if nothing were in its way.
inline double tilt_under(const Level& level, std::size_t beam, Torque torque) {
  return level.locked ? 0.0 : torque.tilt(level.beams[beam].swing);
}

/// A beam's plank, weights and balloons about `pivot`.
Load dead_load(const BeamPlan& plan, double pivot);

}  // namespace poise::sand
