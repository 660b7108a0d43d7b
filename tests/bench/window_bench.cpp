// The real executable at 1280×720 on a virtual display, which means software OpenGL.
#include <benchmark/benchmark.h>

#include "support/desktop.hpp"

namespace poise::test {
namespace {

struct Run {
  double seconds;
  double peak_bytes;
};

Run run_frames(const VirtualDisplay& display, const std::string& scene, std::int64_t frames) {
  const auto start = std::chrono::steady_clock::now();
  Process game(poise_command(scene + " --seed 1 --fps 0 --frames " + std::to_string(frames)),
               display.environment());
  double peak_bytes = 0.0;
  while (game.running()) {
    peak_bytes = std::max(peak_bytes, game.peak_bytes());
    play_for(frames > 1 ? 0.02 : 0.001);
  }
  if (game.wait() != 0) {
    throw std::runtime_error(game.err());
  }
  return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
          peak_bytes};
}

/// The argument is the number of frames.
void window(benchmark::State& state, const std::string& scene) {
  const VirtualDisplay display;
  run_frames(display, scene, 1);  // warms the driver's shader cache
  for ([[maybe_unused]] auto round : state) {
    const Run launch = run_frames(display, scene, 1);
    const Run play = run_frames(display, scene, 1 + state.range(0));
    state.counters["fps"] = static_cast<double>(state.range(0)) / (play.seconds - launch.seconds);
    state.counters["launch_ms"] = 1000 * launch.seconds;
    state.counters["peak_MiB"] = play.peak_bytes / (1024 * 1024);
  }
}
BENCHMARK_CAPTURE(window, sand, "sand --bot")->Arg(1500)->Iterations(1);
BENCHMARK_CAPTURE(window, tilt, "tilt --bot")->Arg(600)->Iterations(1);
BENCHMARK_CAPTURE(window, course, "tilt --level grand-tour --bot")->Arg(600)->Iterations(1);
BENCHMARK_CAPTURE(window, ballast, "ballast --bot")->Arg(600)->Iterations(1);
BENCHMARK_CAPTURE(window, bounce, "bounce")->Arg(300)->Iterations(1);
BENCHMARK_CAPTURE(window, wave, "wave")->Arg(300)->Iterations(1);
BENCHMARK_CAPTURE(window, boids, "boids")->Arg(300)->Iterations(1);
BENCHMARK_CAPTURE(window, ocean, "ocean")->Arg(300)->Iterations(1);
BENCHMARK_CAPTURE(window, fluid, "fluid")->Arg(300)->Iterations(1);
BENCHMARK_CAPTURE(window, nbody, "nbody")->Arg(300)->Iterations(1);
BENCHMARK_CAPTURE(window, sand_96000_grains,
                  "sand --set grains_per_gram=16 --set grams_per_click=6000 --set pour=1")
    ->Arg(400)
    ->Iterations(1);

}  // namespace
}  // namespace poise::test
