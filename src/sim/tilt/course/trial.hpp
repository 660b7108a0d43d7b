#pragma once

#include "sim/tilt/course/run.hpp"

// The bots play whole courses, to prove them and to set their medals.
namespace poise::tilt {

inline constexpr int kLongestTrialSeconds = 180;

/// Each returns the run once it is won or out of time.
Run pilots_run(const std::shared_ptr<const Course>& course);
Run novices_run(const std::shared_ptr<const Course>& course, std::uint64_t seed);

/// In whole seconds: gold from the pilot's time, and the others from the median of five novices,
/// each with a margin. None if the pilot cannot win.
std::optional<Medals> fair_medals(const std::shared_ptr<const Course>& course);

}  // namespace poise::tilt
