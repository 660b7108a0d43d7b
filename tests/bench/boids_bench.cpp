#include <benchmark/benchmark.h>

#include "lab_bench.hpp"
#include "sim/lab/boids/flock.hpp"
#include "sim/lab/boids/parameters.hpp"
#include "support/boids_oracle.hpp"

namespace poise::boids::test {
namespace {

using namespace poise::test;

Settings counted_by(const benchmark::State& state, const Settings& settings = {}) {
  return with({{&kCount, count_of(state)}}, settings);
}

/// One step, on average, of the 20 after `warm_up`.
void boids_step(benchmark::State& state, const Settings& settings, int warm_up) {
  constexpr int kSteps = 20;
  Flock start(1, counted_by(state, settings));
  run(start, warm_up);
  Flock flock = start;
  as_asked(state, [&] {
    while (state.KeepRunningBatch(kSteps)) {
      state.PauseTiming();
      flock = start;
      state.ResumeTiming();
      run(flock, kSteps);
    }
  });
  state.counters["neighbours"] = flock.mean_neighbours();
}
BENCHMARK_CAPTURE(boids_step, flocking, {}, 4 * kStepsPerSecond)->Apply(at<100, 5000, 200'000>);
BENCHMARK_CAPTURE(boids_step, flat_and_even, with({{&kDimensions, 2}, {&kWorldSize, 4554}}), 0)
    ->Apply(at<100'000>);
BENCHMARK_CAPTURE(boids_step, crammed, with({{&kWorldSize, kWorldSize.min}}), 0)
    ->Args({200'000, 1, 0})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// Finding the neighbours alone.
void boids_scalar_oracle(benchmark::State& state) {
  const Flock flock(1, counted_by(state));
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(survey_all_pairs(flock.boids(), flock.world(), flock.sight()));
  }
}
BENCHMARK(boids_scalar_oracle)->Arg(100)->Arg(5000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace poise::boids::test
