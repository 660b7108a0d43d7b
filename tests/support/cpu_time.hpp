#pragma once

#include <ctime>

namespace poise::test {

/// The processor time that this thread spends on `work`. Unlike the clock, it leaves out whatever
/// else the machine does meanwhile, which would swamp a slowest step.
double milliseconds_of(const auto& work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
  };
  const double start = now();
  work();
  return now() - start;
}

}  // namespace poise::test
