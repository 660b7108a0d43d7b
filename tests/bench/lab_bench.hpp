#pragma once

#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include <cstdint>

#include "support/runs.hpp"

// The arguments that the labs' benchmarks share: a count, the threads, and whether to stop at AVX2.
namespace poise::test {

/// Each count on one thread, on one thread with nothing wider than AVX2, and on two threads.
template <std::int64_t... Counts>
void at(benchmark::internal::Benchmark* run) {
  for (const std::int64_t count : {Counts...}) {
    run->Args({count, 1, 0})->Args({count, 1, 1})->Args({count, 2, 0});
  }
  run->ArgNames({"", "threads", "avx2"})->UseRealTime()->Unit(benchmark::kMillisecond);
}

inline double count_of(const benchmark::State& state) {
  return static_cast<double>(state.range(0));
}

/// Runs `work` on the threads and instructions that the arguments name.
void as_asked(const benchmark::State& state, const auto& work) {
  constexpr std::int64_t kBeyondAvx2 = HWY_AVX2 - 1;
  hwy::DisableTargets(state.range(2) != 0 ? kBeyondAvx2 : 0);
  on_threads(static_cast<int>(state.range(1)), work);
  hwy::DisableTargets(0);
}

}  // namespace poise::test
