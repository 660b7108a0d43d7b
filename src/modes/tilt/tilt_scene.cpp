#include "modes/tilt/tilt_scene.hpp"

#include "modes/json_vectors.hpp"
#include "sim/tilt/bot.hpp"

namespace poise::tilt {
namespace {

class TiltScene final : public Scene {
 public:
  explicit TiltScene(const SceneOptions& options)
      : options_(options), game_(options.seed, options.settings) {}

  void set(Assignment assignment) override {
    options_.settings.set(assignment);
    game_.retune(options_.settings);
  }

  void step() override {
    game_.step(options_.bot ? bot_input(game_) : input_from(options_.settings));
  }

  [[nodiscard]] Report report(bool /*full*/) const override { return report_of(game_); }

 private:
  SceneOptions options_;
  Game game_;
};

}  // namespace

std::unique_ptr<Scene> make_scene(const SceneOptions& options) {
  return std::make_unique<TiltScene>(options);
}

Input input_from(const Settings& settings) {
  return {{settings.get(kTiltX), settings.get(kTiltZ)}};
}

Report report_of(const Game& game) {
  Report report = begin_report("tilt", game.seed(), game.steps(), game.hash());
  report["gravity"] = game.gravity();
  report["ball"] = {{"position", game.ball().position}, {"velocity", game.ball().velocity}};
  report["slope"] = game.platform().slope;
  report["coins"] = Report::array();
  for (const Coin& coin : game.coins()) {
    report["coins"].push_back(coin.position());
  }
  report["score"] = game.score();
  report["time"] = seconds_in(game.timer_steps());
  report["won"] = false;  // the arcade has no end but the fall
  report["lost"] = game.lost();
  return report;
}

}  // namespace poise::tilt
