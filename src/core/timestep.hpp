#pragma once

namespace poise {

inline constexpr int kStepsPerSecond = 60;
inline constexpr double kStepSeconds = 1.0 / kStepsPerSecond;
inline constexpr float kStepSecondsF = 1.0F / kStepsPerSecond;

}  // namespace poise
