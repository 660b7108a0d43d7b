#pragma once

#include <cmath>

namespace poise {

/// Moves `value` toward `target`, by 63% in `time_constant` seconds whatever the frame rate.
template <typename Value>
void ease(Value& value, const Value& target, float seconds, float time_constant) {
  value += (target - value) * (1.0F - std::exp(-seconds / time_constant));
}

}  // namespace poise
