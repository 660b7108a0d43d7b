#pragma once

#include <algorithm>
#include <chrono>

namespace poise {

/// Holds a frame cap where vsync is off, fails or is ignored.
class FrameLimiter {
 public:
  using Clock = std::chrono::steady_clock;

  /// A cap of 0 never waits.
  void set_cap(int frames_per_second) {
    period_ = frames_per_second > 0 ? Clock::duration(std::chrono::seconds(1)) / frames_per_second
                                    : Clock::duration::zero();
  }

  /// When the next frame may start. Deadlines are a period apart, so oversleeping does not add up,
  /// and a late frame earns no burst of early ones.
  Clock::time_point next_frame(Clock::time_point now) {
    deadline_ = std::max(deadline_ + period_, now);
    return deadline_;
  }

 private:
  Clock::duration period_{};
  Clock::time_point deadline_;
};

}  // namespace poise
