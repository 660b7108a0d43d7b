#include <benchmark/benchmark.h>
#include <hwy/targets.h>
#include <tbb/global_control.h>

#include "sim/lab/nbody/presets.hpp"
#include "support/nbody_oracle.hpp"
#include "support/nbody_scenes.hpp"

// All on one thread, unless the name says otherwise. The argument is the number of bodies.
namespace poise::nbody::test {
namespace {

constexpr auto kDefaultCount = static_cast<std::int64_t>(kCount.initial.value_or(0));
constexpr auto kLargestCount = static_cast<std::int64_t>(kCount.max);
constexpr std::int64_t kMiddleCount = 30'000;
constexpr std::int64_t kDirectCount = 16'384;
constexpr std::int64_t kTreeCount = 100'000;

tbb::global_control one_thread() { return {tbb::global_control::max_allowed_parallelism, 1}; }

Start cluster(const benchmark::State& state) {
  return make_start(Preset::plummer, static_cast<int>(state.range(0)), 1);
}

/// A few bodies in the outskirts make most of the tree's error, so every body is compared, with
/// direct summation in double. The tests hold that to the scalar oracle within 1e-13.
double force_error(const Start& computed) {
  Bodies exact = computed.bodies;
  DirectSum<double>().accelerate(exact, computed.gravity);
  return rms_error(computed.bodies.acceleration, exact.acceleration);
}

/// One force pass over a Plummer sphere, with the tree's build.
template <typename Sum, std::int64_t WithoutTargets = 0>
void gravity(benchmark::State& state) {
  Start start = cluster(state);
  {
    const tbb::global_control threads = one_thread();
    hwy::DisableTargets(WithoutTargets);
    Sum sum;
    for ([[maybe_unused]] auto round : state) {
      benchmark::DoNotOptimize(sum.accelerate(start.bodies, start.gravity));
    }
    hwy::DisableTargets(0);
  }
  state.counters["force_error"] = force_error(start);
}

void in_milliseconds(benchmark::internal::Benchmark* run) { run->Unit(benchmark::kMillisecond); }

constexpr std::int64_t kBeyondAvx2 = HWY_AVX2 - 1;
BENCHMARK(gravity<DirectSum<float>>)->Arg(kDirectCount)->Apply(in_milliseconds);
BENCHMARK(gravity<DirectSum<float>, kBeyondAvx2>)->Arg(kDirectCount)->Apply(in_milliseconds);
BENCHMARK(gravity<DirectSum<double>>)->Arg(kDirectCount)->Apply(in_milliseconds);
// A fixed number of rounds, so that the slow comparison runs once.
BENCHMARK(gravity<TreeSum>)->Arg(kTreeCount)->Iterations(20)->Apply(in_milliseconds);
BENCHMARK(gravity<TreeSum, kBeyondAvx2>)->Arg(kTreeCount)->Iterations(20)->Apply(in_milliseconds);

void gravity_scalar_oracle(benchmark::State& state) {
  const Start start = cluster(state);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(Oracle(start.bodies, start.gravity).potential());
  }
}
BENCHMARK(gravity_scalar_oracle)->Arg(kDefaultCount)->Arg(kDirectCount)->Apply(in_milliseconds);

/// A whole step and the energy display, by the method that the count chooses.
void nbody_step_on_all_threads(benchmark::State& state, Preset preset) {
  System system = system_of(preset, {{&kCount, static_cast<double>(state.range(0))}});
  for ([[maybe_unused]] auto round : state) {
    system.step();
    benchmark::DoNotOptimize(energy(system));
  }
}

void nbody_step(benchmark::State& state, Preset preset) {
  const tbb::global_control threads = one_thread();
  nbody_step_on_all_threads(state, preset);
}

void at_three_counts(benchmark::internal::Benchmark* run) {
  run->Arg(kDefaultCount)->Arg(kMiddleCount)->Arg(kLargestCount)->Apply(in_milliseconds);
}

BENCHMARK_CAPTURE(nbody_step, solar, Preset::solar)->Arg(9);
BENCHMARK_CAPTURE(nbody_step, plummer, Preset::plummer)->Apply(at_three_counts);
BENCHMARK_CAPTURE(nbody_step, galaxies, Preset::galaxies)->Apply(at_three_counts);
BENCHMARK_CAPTURE(nbody_step_on_all_threads, plummer, Preset::plummer)
    ->Apply(at_three_counts)
    ->UseRealTime();

}  // namespace
}  // namespace poise::nbody::test
