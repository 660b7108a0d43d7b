#include "sim/sand/rig.hpp"

#include <algorithm>
#include <cmath>

#include "sim/sand/floor.hpp"

namespace poise::sand {
namespace {

constexpr int kContactHalvings = 4;   // a blocked swing ends within a sixteenth of touching
constexpr int kSwingSamples = 16;     // angles tried between the beam and its resting place
constexpr double kCalmAngle = 0.002;  // rad
constexpr double kCalmSpeed = 0.01;   // rad/s

Load point_load(double grams, double arm) { return {Torque::of(grams, arm), grams}; }

bool fits(const Stance& stance, const Level& level, const Bed& floor) {
  return floor.grains() == 0 || beams_fit(floor, level, stance.poses(level));
}

}  // namespace

Load dead_load(const BeamPlan& plan, double pivot) {
  Load load = point_load(plan.mass, -pivot);
  for (const Weight& weight : plan.weights) {
    load = load + point_load(weight.on_shelf ? 0.0 : weight.mass, weight.x - pivot);
  }
  return load;
}

Rig::Rig(const Level& level, const Box& box)
    : stance_(Stance::level_at_start(level)), last_stance_(stance_), pivot_goal_(stance_.pivot) {
  weigh(level, box);
}

void Rig::weigh(const Level& level, const Box& box) {
  loads_ = {};
  for (std::size_t beam = level.beams.size(); beam-- > 0;) {  // children before their parents
    const BeamPlan& plan = level.beams[beam];
    const double pivot = stance_.pivot_of(level, beam);
    Moments sand(pivot, level.column_width(), level.grains_per_gram);
    if (level.real_sand()) {
      box.tray(beam).weigh_with_rolling(sand);
    } else {
      box.tray(beam).bed().weigh(sand);
    }
    loads_[beam] = loads_[beam] + dead_load(plan, pivot) + sand.load();
    if (const std::optional<Hanger>& hanger = plan.hanger) {
      const double arm = double{hanger->hook} - stance_.pivot_of(level, hanger->parent);
      loads_[hanger->parent] = loads_[hanger->parent] + point_load(loads_[beam].grams, arm);
    }
  }
}

void Rig::swing(const Level& level, const Bed& floor) {
  last_stance_ = stance_;
  propped_ = false;
  calm_ = true;
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    swing_beam(level, floor, beam);
  }
  slide_pivot(level, floor);
}

void Rig::swing_beam(const Level& level, const Bed& floor, std::size_t beam) {
  const double target = tilt_under(level, beam, loads_[beam].torque);
  double& angle = stance_.angles[beam];
  const double from = angle;
  const Spring next = Spring{from, speeds_[beam]}.stepped(target);
  angle = next.angle;
  speeds_[beam] = next.velocity;
  int halvings = 0;
  for (; angle != from && !fits(stance_, level, floor); ++halvings) {
    angle = halvings < kContactHalvings ? 0.5 * (from + angle) : from;
    speeds_[beam] = 0.0;
  }
  const bool blocked = halvings > 0;
  propped_ = propped_ || blocked;
  calm_ = calm_ && (blocked || std::abs(target - angle) < kCalmAngle) &&
          std::abs(angle - from) < kCalmSpeed * kStepSeconds;
}

void Rig::slide_pivot(const Level& level, const Bed& floor) {
  constexpr double kStride = double{kPivotSpeed} * kStepSeconds;
  const double from = stance_.pivot;
  stance_.pivot = std::clamp(pivot_goal_, from - kStride, from + kStride);
  if (stance_.pivot != from && !fits(stance_, level, floor)) {
    stance_.pivot = from;
    propped_ = true;
  }
  calm_ = calm_ && stance_.pivot == from;
}

bool Rig::can_swing_home(const Level& level, const Bed& floor) const {
  const double swing = tilt_under(level, 0, loads_[0].torque) - stance_.angles[0];
  Stance trial = stance_;
  for (int sample = 1; sample <= kSwingSamples; ++sample) {
    trial.angles[0] = stance_.angles[0] + swing * sample / kSwingSamples;
    if (!fits(trial, level, floor)) {
      return false;
    }
  }
  return true;
}

void Rig::hash_into(Hasher& hasher) const {
  hasher.add(stance_.pivot, pivot_goal_);
  for (std::size_t beam = 0; beam < kMostBeams; ++beam) {
    hasher.add(stance_.angles[beam], speeds_[beam], loads_[beam].torque.left,
               loads_[beam].torque.right);
  }
}

}  // namespace poise::sand
