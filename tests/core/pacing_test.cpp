#include <gtest/gtest.h>

#include "core/frame_limiter.hpp"
#include "core/step_clock.hpp"

namespace poise {
namespace {

using namespace std::chrono_literals;

int steps_in_frame(StepClock& clock, double seconds) {
  clock.add_frame(seconds);
  int steps = 0;
  while (clock.take_step()) {
    ++steps;
  }
  return steps;
}

TEST(StepClock, RunsTheSameStepsAtEveryFrameRate) {
  for (const int fps : {30, 60, 144, 240}) {
    StepClock clock;
    int steps = 0;
    for (int frame = 1; frame <= 100 * fps; ++frame) {
      steps += steps_in_frame(clock, 1.0 / fps);
      ASSERT_NEAR(steps + double{clock.blend()}, 60.0 * frame / fps, 1e-4) << fps;
    }
    EXPECT_EQ(steps, 6000) << fps;
    EXPECT_FALSE(clock.slowed());
  }
}

TEST(StepClock, ForgivesOneLongFrame) {
  StepClock clock;
  EXPECT_EQ(steps_in_frame(clock, 10.0), 15);
  EXPECT_EQ(steps_in_frame(clock, 1.0 / 60), 1);
  EXPECT_FALSE(clock.slowed());
}

TEST(StepClock, SaysWhileStepsAreBeingDropped) {
  StepClock clock;
  for (int frame = 0; frame < 5; ++frame) {
    clock.add_frame(0.05);
    EXPECT_TRUE(clock.take_step());
    clock.drop_backlog();
    EXPECT_FALSE(clock.take_step());
  }
  EXPECT_TRUE(clock.slowed());
  for (int frame = 0; frame < 10; ++frame) {
    steps_in_frame(clock, 1.0 / 60);
  }
  EXPECT_FALSE(clock.slowed());
}

TEST(FrameLimiter, HoldsTheCapDespiteOversleeping) {
  FrameLimiter limiter;
  limiter.set_cap(50);
  const auto start = limiter.next_frame(FrameLimiter::Clock::time_point(1h));
  auto frame = start;
  for (int count = 0; count < 100; ++count) {
    frame = limiter.next_frame(frame + 3ms);
  }
  EXPECT_EQ(frame - start, 2s);
}

TEST(FrameLimiter, NeitherCatchesUpNorWaitsWithoutACap) {
  FrameLimiter limiter;
  limiter.set_cap(50);
  const FrameLimiter::Clock::time_point late(1h);
  EXPECT_EQ(limiter.next_frame(late), late);
  EXPECT_EQ(limiter.next_frame(late), late + 20ms);
  limiter.set_cap(0);
  EXPECT_EQ(limiter.next_frame(late + 21ms), late + 21ms);
}

}  // namespace
}  // namespace poise
