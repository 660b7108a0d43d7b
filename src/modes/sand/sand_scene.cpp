#include "modes/sand/sand_scene.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "modes/sand/report.hpp"
#include "sim/sand/autopilot.hpp"
#include "sim/sand/classic.hpp"
#include "sim/sand/sandbox.hpp"
#include "sim/sand/score.hpp"

namespace poise::sand {
namespace {

class SandScene final : public Scene {
 public:
  SandScene(const SceneOptions& options, const Puzzle& puzzle,
            std::function<Level(const Settings&)> level_for)
      : options_(options),
        level_for_(std::move(level_for)),
        game_(puzzle.level),
        par_(puzzle.par),
        input_(input_from(options.settings)),
        bot_(puzzle) {}

  void set(Assignment assignment) override {
    options_.settings.set(assignment);
    game_.retune(level_for_(options_.settings));
    input_ = input_from(options_.settings);
  }

  void step() override { game_.step(options_.bot ? bot_.next_input(game_) : input_); }

  [[nodiscard]] Report report(bool full) const override { return report_of(game_, par_, full); }

 private:
  SceneOptions options_;
  std::function<Level(const Settings&)> level_for_;
  Game game_;
  std::optional<int> par_;
  Input input_;
  Autopilot bot_;
};

}  // namespace

std::unique_ptr<Scene> make_scene(const SceneOptions& options, const Puzzle& puzzle,
                                  std::function<Level(const Settings&)> level_for) {
  return std::make_unique<SandScene>(options, puzzle, std::move(level_for));
}

std::unique_ptr<Scene> make_classic_scene(const SceneOptions& options) {
  return make_scene(options, with_par(make_level(options.seed, options.settings)),
                    std::bind_front(make_level, options.seed));
}

std::unique_ptr<Scene> make_sandbox_scene(const SceneOptions& options) {
  return make_scene(options, {sandbox_level(options.seed, options.settings)},
                    std::bind_front(sandbox_level, options.seed));
}

Input input_from(const Settings& settings) {
  const auto pivot = settings.as<float>(kPivot, std::nan(""));
  return {.x = settings.as<float>(kSpoutX),
          .pour = settings.is_on(kPour),
          .scoop = settings.as<int>(kScoop) - 1,
          .pivot = std::isnan(pivot) ? std::nullopt : std::optional(pivot)};
}

}  // namespace poise::sand
