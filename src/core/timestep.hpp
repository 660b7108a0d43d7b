#pragma once

#include <cstdint>

namespace poise {

inline constexpr int kStepsPerSecond = 60;
inline constexpr double kStepSeconds = 1.0 / kStepsPerSecond;
inline constexpr float kStepSecondsF = 1.0F / kStepsPerSecond;

constexpr double seconds_in(std::int64_t steps) {
  return static_cast<double>(steps) / kStepsPerSecond;
}

}  // namespace poise
