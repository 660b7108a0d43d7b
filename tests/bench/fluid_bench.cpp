#include <benchmark/benchmark.h>

#include <numeric>

#include "core/timestep.hpp"
#include "lab_bench.hpp"
#include "sim/lab/fluid/tank.hpp"
#include "support/fluid_oracle.hpp"

namespace poise::fluid::test {
namespace {

using namespace poise::test;

Tank dam(const benchmark::State& state) {
  return {1, with({{&kCount, count_of(state)}, {&kGravity, 10}})};
}

/// The first five seconds of steps.
void dam_break(benchmark::State& state) {
  constexpr int kSteps = 5 * kStepsPerSecond;
  double substeps = 0.0;
  double seconds = 0.0;
  as_asked(state, [&] {
    while (state.KeepRunningBatch(kSteps)) {
      Tank tank = dam(state);
      while (tank.steps() < kSteps) {
        tank.step({});
        substeps += tank.substeps();
      }
      seconds += tank.time();
    }
  });
  const auto time_for_each = benchmark::Counter::kIsRate | benchmark::Counter::kInvert;
  state.counters["per_simulated_second"] = {seconds, time_for_each};
  state.counters["per_substep"] = {substeps, time_for_each};
}
BENCHMARK(dam_break)->Apply(at<200, 10'000, 20'000, 100'000>);

/// Speed counts only if the water keeps its volume, which puts its mean height at 0.4 m.
void dam_break_settled(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    Tank tank = dam(state);
    run(tank, 15 * kStepsPerSecond);
    const Column& heights = tank.particles().y;
    state.counters["mean_height"] =
        std::accumulate(heights.begin(), heights.end(), 0.0) / static_cast<double>(heights.size());
  }
}
BENCHMARK(dam_break_settled)->Arg(200)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// The forces of one substep.
void fluid_scalar_oracle(benchmark::State& state) {
  const Tank tank = dam(state);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(fields_of_all_pairs(tank.particles(), tank.liquid(), tank.box()));
  }
}
BENCHMARK(fluid_scalar_oracle)->Arg(200)->Arg(10'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace poise::fluid::test
