#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include "modes/sand/picture/grain_sprites.hpp"
#include "sim/sand/history.hpp"
#include "sim/sand/sandbox.hpp"
#include "support/cpu_time.hpp"
#include "support/runs.hpp"
#include "support/sand_oracle.hpp"
#include "support/sand_play.hpp"

namespace poise::sand::test {
namespace {

using poise::test::milliseconds_of;

constexpr int kFinest = 256;

/// Grains all through the box, above and among piles, so that few lanes can skip the look-ups.
void falling_grains(benchmark::State& state, decltype(&fall) step, std::int64_t without_targets) {
  constexpr int kStepsPerRound = 10;
  Game game(bare_beam(200, 1, 16));
  pour_grams(game, 30, 1200);
  come_to_rest(game);
  const std::array decks{
      Obstacles::Deck{&game.box().tray().bed(), {}, {-kBeamHalfLength, kBeamHalfLength}}};
  const Obstacles obstacles{decks, game.box().floor().bed()};
  Random random(1);
  FallingGrains start;
  for (std::int64_t grain = 0; grain < state.range(0); ++grain) {
    const float x = random.uniform(-50, 15);
    const float y = random.uniform(22, 58);
    start.add({x, y}, {1, 0}, {Material::classic, 0});
  }
  hwy::DisableTargets(without_targets);
  FallingGrains grains;
  std::vector<int> touching;
  for ([[maybe_unused]] auto round : state) {
    state.PauseTiming();
    grains = start;
    state.ResumeTiming();
    for (int count = 0; count < kStepsPerRound; ++count) {
      touching.clear();
      step(grains, obstacles, touching);
    }
  }
  hwy::DisableTargets(0);
  state.counters["per_grain"] = {
      static_cast<double>(state.range(0) * kStepsPerRound),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK_CAPTURE(falling_grains, best_simd, fall, 0)->Arg(22'500)->Arg(1'536'000);
BENCHMARK_CAPTURE(falling_grains, up_to_avx2, fall, HWY_AVX2 - 1)->Arg(22'500);
BENCHMARK_CAPTURE(falling_grains, scalar_oracle, fall_one_by_one, 0)->Arg(22'500);

/// All 1,536,000 grains, from the first press until they are still. Then every pour is undone.
void full_pour(benchmark::State& state, Input (*play)(std::int64_t step), bool real = false) {
  for ([[maybe_unused]] auto round : state) {
    History history(
        real ? sandbox_level(1, poise::test::with({{&kRealGrainsPerGram, kFinest}}))
             : classic_level(
                   {.weight = {250, 15}, .grams_per_click = 50, .grains_per_gram = kFinest}));
    const Game& game = history.game();
    double total = 0.0;
    double slowest = 0.0;
    std::size_t bytes = 0;
    while (game.supply().grams_left() > 0 || game.box().moving() > 0) {
      const double step = milliseconds_of([&] { history.step(play(game.steps())); });
      slowest = std::max(slowest, step);
      total += step;
      bytes = std::max(bytes, history.bytes());
    }
    state.counters["ms_per_step"] = total / static_cast<double>(game.steps());
    state.counters["ms_slowest_step"] = slowest;
    state.counters["bytes_per_grain"] =
        static_cast<double>(bytes + GrainSprites::buffer_bytes(game.level())) /
        game.grains().poured;
    for (slowest = 0.0; history.can_undo();) {
      slowest = std::max(slowest, milliseconds_of([&] { history.undo(); }));
      while (history.rewinding()) {
        slowest = std::max(slowest, milliseconds_of([&] { history.rewind(); }));
      }
    }
    state.counters["ms_slowest_undo_slice"] = slowest;
  }
}

float sweeping(std::int64_t step) { return 45.0F * std::sin(0.01F * static_cast<float>(step)); }

BENCHMARK_CAPTURE(full_pour, held_at_pivot, [](std::int64_t) { return Input{0, true}; });
BENCHMARK_CAPTURE(full_pour, held_at_wall, [](std::int64_t) { return Input{48, true}; });
BENCHMARK_CAPTURE(full_pour, swept, [](std::int64_t step) { return Input{sweeping(step), true}; });
BENCHMARK_CAPTURE(full_pour, clicked,
                  [](std::int64_t step) { return Input{sweeping(step), step % 12 == 0}; });

// The Sandbox: dry sand alone, and every material in turn, from the wide spout.
BENCHMARK_CAPTURE(
    full_pour, real_sand_swept, [](std::int64_t step) { return Input{sweeping(step), true}; },
    true);
BENCHMARK_CAPTURE(
    full_pour, real_layers,
    [](std::int64_t step) {
      return Input{sweeping(step), true, 3 + static_cast<int>(step / 50 % 3)};
    },
    true);

/// The beam, laden with wet sand, is tipped one way and the other by a weight.
void avalanche(benchmark::State& state) {
  Game game(sandbox_level(
      1, poise::test::with({{&kRealGrainsPerGram, static_cast<double>(state.range(0))},
                            {&kWeightMass, 1000},
                            {&kLocked, 1}})));
  hold(game, 0, 330, 4);
  come_to_rest(game);
  Level free = game.level();
  free.locked = false;
  game.retune(free);
  for ([[maybe_unused]] auto round : state) {
    Game tipped = game;
    double slowest = 0.0;
    int most_moving = 0;
    for (int step = 0; step < 600; ++step) {
      const Carry next = step == 0 ? Carry{0, -30} : Carry{5, 30};
      const std::optional<Carry> carry = step % 300 == 0 ? std::optional(next) : std::nullopt;
      slowest = std::max(slowest, milliseconds_of([&] { tipped.step({.carry = carry}); }));
      most_moving = std::max(most_moving, tipped.grains().moving);
    }
    state.counters["ms_slowest_step"] = slowest;
    state.counters["most_moving"] = most_moving;
  }
}
BENCHMARK(avalanche)->Arg(16)->Arg(kFinest)->Unit(benchmark::kMillisecond);

/// One heap of dry sand, of as many grams as the argument. Its grains roll farther as it grows.
void growing_heap(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    Game game(sandbox_level(1, poise::test::with({{&kRealGrainsPerGram, kFinest}, {&kLocked, 1}})));
    double time = 0.0;
    double columns = 0.0;
    std::size_t bytes = 0;
    while (game.grams_poured() < state.range(0) || game.box().moving() > 0) {
      time += milliseconds_of([&] { game.step({0, game.grams_poured() < state.range(0)}); });
      const RollingGrains& rolling = game.box().tray().rolling();
      for (int index = 0; index < rolling.size(); ++index) {
        columns += double{std::abs(rolling.x[index] - rolling.last_x[index])};
      }
      bytes = std::max(bytes, game.bytes());
    }
    state.counters["ms"] = time;
    state.counters["ns_per_column_rolled"] = 1e6 * time / columns;
    state.counters["bytes"] = static_cast<double>(bytes);
  }
}
BENCHMARK(growing_heap)->Arg(250)->Arg(2500)->Unit(benchmark::kMillisecond);

/// The argument is the grams at rest, in the finest sand.
void resting_step(benchmark::State& state) {
  Game game(bare_beam(static_cast<int>(std::min<std::int64_t>(state.range(0), 200)), 1, kFinest));
  pour_grams(game, 0, static_cast<int>(state.range(0)));
  come_to_rest(game);
  for ([[maybe_unused]] auto round : state) {
    game.step({});
  }
  state.counters["grains"] = game.grains().poured;
}
BENCHMARK(resting_step)->Arg(4)->Arg(4000);

}  // namespace
}  // namespace poise::sand::test
