#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <limits>

#include "sim/lab/boids/flock.hpp"
#include "sim/lab/boids/parameters.hpp"
#include "sim/lab/fluid/tank.hpp"
#include "support/nbody_scenes.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

// What ten times the count costs in processor time and memory, on one thread.
namespace poise::test {
namespace {

/// Only glibc tells. Elsewhere the ratio of memory is NaN.
double heap_bytes() {
#ifdef __GLIBC__
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
  return std::numeric_limits<double>::quiet_NaN();
#endif
}

struct Cost {
  double seconds = std::numeric_limits<double>::infinity();  // the quickest step, or substep
  double bytes = 0.0;
};

int substeps_of(const auto& /*simulation*/) { return 1; }
int substeps_of(const fluid::Tank& tank) { return tank.substeps(); }

Cost cost_of(const auto& make, double count) {
  constexpr int kSteps = 12;
  const double before = heap_bytes();
  auto simulation = make(count);
  Cost cost;
  for (int step = 0; step < kSteps; ++step) {
    const std::clock_t start = std::clock();
    run(simulation, 1);
    const double taken = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    cost.seconds = std::min(cost.seconds, taken / substeps_of(simulation));
  }
  cost.bytes = heap_bytes() - before;
  return cost;
}

/// The argument is the smaller count.
void tenfold(benchmark::State& state, const auto& make) {
  const auto count = static_cast<double>(state.range(0));
  on_threads(1, [&] {
    for ([[maybe_unused]] auto round : state) {
      const Cost small = cost_of(make, count);
      const Cost large = cost_of(make, 10 * count);
      state.counters["time_ratio"] = large.seconds / small.seconds;
      state.counters["memory_ratio"] = large.bytes / small.bytes;
    }
  });
}

/// The world grows with the count by itself.
boids::Flock flock(double count) { return {1, with({{&boids::kCount, count}})}; }

/// A dam break whose particles are always 2 cm apart.
fluid::Tank tank(double count) {
  const double side = 0.02 * std::sqrt(count);
  return {1, with({{&fluid::kCount, count},
                   {&fluid::kBlockWidth, side},
                   {&fluid::kBlockHeight, side},
                   {&fluid::kBoxWidth, 2 * side},
                   {&fluid::kBoxHeight, 2 * side}})};
}

nbody::System cluster(double count) {
  return nbody::test::system_of(nbody::Preset::plummer, {{&nbody::kCount, count}});
}

BENCHMARK_CAPTURE(tenfold, boids, flock)->Arg(20'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tenfold, fluid, tank)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tenfold, tree, cluster)->Arg(20'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace poise::test
