#pragma once

#include <deque>

#include "core/random.hpp"
#include "sim/tilt/course/pilot.hpp"

namespace poise::tilt {

/// The bot with a beginner's limits, by which bronze is set. It goes carefully, its aim wanders,
/// and it sees the run as it was a quarter of a second ago. From that and from what it has meant to
/// do since, it guesses the present.
class Novice {
 public:
  static constexpr int kReactionSteps = kStepsPerSecond / 4;

  Novice(const Course& course, std::uint64_t seed)
      : pilot_(course, Pilot::Style::careful), random_(seed) {}

  Input next_input(const Run& run);

 private:
  struct Memory {
    Run run;
    Input meant;
  };

  glm::dvec2 unsteady(glm::dvec2 tilt, std::int64_t step);

  Pilot pilot_;
  Random random_;
  std::deque<Memory> memories_;
  double skew_ = 0.0;
  glm::dvec2 drift_{};
};

}  // namespace poise::tilt
