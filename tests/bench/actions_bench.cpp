// The longest that the games' own code holds up a frame.
#include <benchmark/benchmark.h>

#include "modes/campaign/shelf.hpp"
#include "modes/mode_table.hpp"
#include "sim/sand/classic.hpp"
#include "sim/sand/history.hpp"
#include "sim/sand/score.hpp"
#include "store/progress.hpp"
#include "support/cpu_time.hpp"
#include "support/folder.hpp"

namespace poise::test {
namespace {

constexpr int kStepsPlayed = 1200;

/// Every built-in level of a game, started and then played by the bot.
void play_levels(benchmark::State& state, std::string_view game) {
  for ([[maybe_unused]] auto round : state) {
    double slowest_start = 0.0;
    double slowest_step = 0.0;
    double total = 0.0;
    int steps = 0;
    for (const store::BuiltInLevel& file : store::built_in_levels()) {
      if (file.mode != game) {
        continue;
      }
      const SceneOptions options{.bot = true, .level = read_level(store::LevelFile(file))};
      std::unique_ptr<Scene> scene;
      slowest_start = std::max(
          slowest_start, milliseconds_of([&] { scene = options.level->make_scene(options); }));
      for (int step = 0; step < kStepsPlayed; ++step, ++steps) {
        const double time = milliseconds_of([&] { scene->step(); });
        slowest_step = std::max(slowest_step, time);
        total += time;
      }
    }
    state.counters["ms_slowest_start"] = slowest_start;
    state.counters["ms_slowest_step"] = slowest_step;
    state.counters["ms_per_step"] = total / steps;
  }
}
BENCHMARK_CAPTURE(play_levels, sand, "sand")->Iterations(1);
BENCHMARK_CAPTURE(play_levels, tilt, "tilt")->Iterations(1);
BENCHMARK_CAPTURE(play_levels, ballast, "ballast")->Iterations(1);

void open_picker(benchmark::State& state, std::string_view game) {
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(campaign::Shelf(game, {}));
  }
}
BENCHMARK_CAPTURE(open_picker, sand, "sand")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_picker, tilt, "tilt")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open_picker, ballast, "ballast")->Unit(benchmark::kMillisecond);

/// A new level of Classic in the finest sand, with the bot's game that sets its par.
void reset_classic(benchmark::State& state) {
  double slowest = 0.0;
  std::uint64_t seed = 0;
  for ([[maybe_unused]] auto round : state) {
    sand::Level level = sand::make_level(++seed);
    level.grains_per_gram = sand::kGrainChoices.back();
    slowest = std::max(slowest, milliseconds_of([&] {
                         benchmark::DoNotOptimize(sand::History(sand::with_par(level).level));
                       }));
  }
  state.counters["ms_slowest"] = slowest;
}
BENCHMARK(reset_classic)->Iterations(1000)->Unit(benchmark::kMillisecond);

/// What the frame pays for a save. Another thread writes the file.
void save_a_win(benchmark::State& state) {
  const TemporaryFolder folder;
  store::Progress progress(folder.path());
  for ([[maybe_unused]] auto round : state) {
    progress.add("first-scoop", {.wins = 1});
  }
}
BENCHMARK(save_a_win)->Iterations(200)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace poise::test
