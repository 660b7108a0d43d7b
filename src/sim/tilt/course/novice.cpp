#include "sim/tilt/course/novice.hpp"

namespace poise::tilt {
namespace {

constexpr int kStepsPerWobble = 12;
constexpr float kMostSkew = 0.36F;   // the tangent of 20°
constexpr float kMostDrift = 0.15F;  // of full tilt, along each axis

}  // namespace

Input Novice::next_input(const Run& run) {
  Run guess = memories_.empty() ? run : memories_.front().run;
  for (const Memory& memory : memories_) {
    guess.step(memory.meant);
  }
  const Input meant = pilot_.next_input(guess);
  memories_.push_back({run, meant});
  if (memories_.size() > kReactionSteps) {
    memories_.pop_front();
  }
  return {unsteady(meant.tilt, run.steps())};
}

glm::dvec2 Novice::unsteady(glm::dvec2 tilt, std::int64_t step) {
  if (step % kStepsPerWobble == 0) {
    skew_ = double{random_.uniform(-kMostSkew, kMostSkew)};
    drift_.x = double{random_.uniform(-kMostDrift, kMostDrift)};
    drift_.y = double{random_.uniform(-kMostDrift, kMostDrift)};
  }
  return at_most(tilt + skew_ * turned_right(tilt) + drift_, 1.0);
}

}  // namespace poise::tilt
