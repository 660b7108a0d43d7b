#include "core/step_clock.hpp"

#include <algorithm>
#include <cmath>

#include "core/timestep.hpp"

namespace poise {
namespace {

constexpr double kRoundingSlackSeconds = 1e-9;  // four frames of 1/240 s must make a step
constexpr double kNewestFrameWeight = 0.2;
constexpr double kSlowedShare = 0.4;  // reached by three frames in a row

}  // namespace

void StepClock::add_frame(double seconds) {
  lately_dropping_ =
      std::lerp(lately_dropping_, dropped_this_frame_ ? 1.0 : 0.0, kNewestFrameWeight);
  dropped_this_frame_ = owed_seconds_ + seconds > kMostOwedSeconds;
  owed_seconds_ = std::min(owed_seconds_ + seconds, kMostOwedSeconds);
}

bool StepClock::take_step() {
  if (owed_seconds_ + kRoundingSlackSeconds < kStepSeconds) {
    return false;
  }
  owed_seconds_ -= kStepSeconds;
  return true;
}

void StepClock::drop_backlog() {
  while (take_step()) {
    dropped_this_frame_ = true;
  }
}

float StepClock::blend() const {
  return static_cast<float>(std::clamp(owed_seconds_ / kStepSeconds, 0.0, 1.0));
}

bool StepClock::slowed() const { return lately_dropping_ > kSlowedShare; }

}  // namespace poise
