#include "modes/sand/sand_scene.hpp"

#include <nlohmann/json.hpp>

#include "core/timestep.hpp"
#include "sim/sand/bot.hpp"
#include "sim/sand/score.hpp"

namespace poise::sand {
namespace {

class SandScene final : public Scene {
 public:
  explicit SandScene(const SceneOptions& options)
      : options_(options),
        game_(make_level(options.seed, options.settings)),
        par_(find_par(game_.level())),
        input_(input_from(options.settings)) {}

  void set(Assignment assignment) override {
    options_.settings.set(assignment);
    game_.retune(make_level(options_.seed, options_.settings));
    input_ = input_from(options_.settings);
  }

  void step() override { game_.step(options_.bot ? bot_.next_input(game_) : input_); }

  [[nodiscard]] Report report(bool full) const override { return report_of(game_, par_, full); }

 private:
  SceneOptions options_;
  Game game_;
  std::optional<int> par_;
  Input input_;
  Bot bot_;
};

/// Every column on the plank, and those on the lips that hold sand.
Report columns_of(const Game& game) {
  const Bed& tray = game.box().tray().bed();
  Report columns = Report::array();
  for (int column = 0; column < tray.grid().columns; ++column) {
    const double x = 0.5 * grain_width(game.level().grains_per_gram) * tray.grid().arm_of(column);
    if (std::abs(x) < double{kPlankHalfLength} || tray.count(column) > 0) {
      columns.push_back({{"x", x}, {"grains", tray.count(column)}});
    }
  }
  return columns;
}

}  // namespace

std::unique_ptr<Scene> make_scene(const SceneOptions& options) {
  return std::make_unique<SandScene>(options);
}

Input input_from(const Settings& settings) {
  return {.x = settings.as<float>(kSpoutX), .pour = settings.is_on(kPour)};
}

Report report_of(const Game& game, std::optional<int> par, bool full) {
  const Level& level = game.level();
  const GrainCounts grains = game.grains();
  Report report = begin_report("sand", level.seed, game.steps(), game.hash());
  report["angle"] = game.angle();
  report["torque_left"] = game.torque().left;
  report["torque_right"] = game.torque().right;
  report["weights"] = Report::array();
  if (level.weight.mass > 0.0) {
    report["weights"].push_back({{"mass", level.weight.mass}, {"x", level.weight.x}});
  }
  report["grams_per_click"] = level.grams_per_click;
  report["grains_per_gram"] = level.grains_per_gram;
  report["grains"] = {{"poured", grains.poured},
                      {"moving", grains.moving},
                      {"on_beam", grains.on_beam},
                      {"spilled", grains.spilled}};
  report["clicks"] = game.clicks();
  report["time"] = seconds_in(game.timer_steps());
  report["par"] = par ? Report(*par) : Report();
  report["propped"] = game.propped();
  report["won"] = game.result().has_value();
  if (const std::optional<Result>& result = game.result()) {
    report["result"] = {{"score", par ? Report(score(result->grams, *par)) : Report()},
                        {"grams", result->grams},
                        {"clicks", result->clicks},
                        {"spilled", result->spilled_grains},
                        {"error", result->error}};
  }
  if (full) {
    report["columns"] = columns_of(game);
  }
  return report;
}

}  // namespace poise::sand
