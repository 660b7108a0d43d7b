#include <benchmark/benchmark.h>

#include "lab_bench.hpp"
#include "sim/lab/nbody/presets.hpp"
#include "support/nbody_oracle.hpp"
#include "support/nbody_scenes.hpp"

namespace poise::nbody::test {
namespace {

using namespace poise::test;

constexpr auto kDefaultCount = static_cast<std::int64_t>(kCount.initial.value_or(0));
constexpr auto kLargestCount = static_cast<std::int64_t>(kCount.max);
constexpr std::int64_t kMiddleCount = 30'000;
constexpr std::int64_t kDirectCount = 16'384;
constexpr std::int64_t kTreeCount = 100'000;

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
template <typename Sum>
void gravity(benchmark::State& state) {
  Start start = cluster(state);
  as_asked(state, [&] {
    Sum sum;
    sum.accelerate(start.bodies, start.gravity);  // so that its memory is there
    for ([[maybe_unused]] auto round : state) {
      benchmark::DoNotOptimize(sum.accelerate(start.bodies, start.gravity));
    }
  });
  state.counters["force_error"] = force_error(start);
}

BENCHMARK(gravity<DirectSum<float>>)->Apply(at<kDirectCount>);
BENCHMARK(gravity<DirectSum<double>>)->Apply(at<kDirectCount>);
// A fixed number of rounds, so that the slow comparison runs once.
BENCHMARK(gravity<TreeSum>)->Apply(at<kTreeCount>)->Iterations(20);

void gravity_scalar_oracle(benchmark::State& state) {
  const Start start = cluster(state);
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(Oracle(start.bodies, start.gravity).potential());
  }
}
BENCHMARK(gravity_scalar_oracle)
    ->Arg(kDefaultCount)
    ->Arg(kDirectCount)
    ->Unit(benchmark::kMillisecond);

/// A whole step and the energy display, by the method that the count chooses.
void nbody_step(benchmark::State& state, Preset preset) {
  System system = system_of(preset, {{&kCount, count_of(state)}});
  as_asked(state, [&] {
    for ([[maybe_unused]] auto round : state) {
      system.step();
      benchmark::DoNotOptimize(energy(system));
    }
  });
}

BENCHMARK_CAPTURE(nbody_step, solar, Preset::solar)->Args({9, 1, 0});
BENCHMARK_CAPTURE(nbody_step, plummer, Preset::plummer)
    ->Apply(at<kDefaultCount, kMiddleCount, kLargestCount>);
BENCHMARK_CAPTURE(nbody_step, galaxies, Preset::galaxies)
    ->Apply(at<kDefaultCount, kTreeCount, kLargestCount>);

}  // namespace
}  // namespace poise::nbody::test
