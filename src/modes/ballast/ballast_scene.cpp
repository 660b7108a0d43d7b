#include "modes/ballast/ballast_scene.hpp"

#include "modes/ballast/autoplay.hpp"
#include "modes/json_vectors.hpp"

namespace poise::ballast {
namespace {

class BallastScene final : public Scene {
 public:
  BallastScene(const Level& level, const SceneOptions& options)
      : settings_(options.settings), game_(level, options.seed) {
    if (options.bot) {
      autoplay_.emplace(level);
    }
  }

  void set(Assignment assignment) override { settings_.set(assignment); }
  void step() override { game_.step(autoplay_ ? autoplay_->input(game_) : input_from(settings_)); }
  [[nodiscard]] Report report(bool full) const override { return report_of(game_, full); }

 private:
  Settings settings_;
  Game game_;
  std::optional<Autoplay> autoplay_;
};

Report bins_of(const Game& game) {
  Report bins = Report::array();
  for (int bin = 0; bin < game.level().bins.count(); ++bin) {
    if (const int grains = game.bed().grains(bin); grains > 0) {
      const glm::dvec2 centre = game.level().bins.centre(bin);
      bins.push_back(
          {{"x", centre.x}, {"z", centre.y}, {"grains", grains}, {"top", game.bed().height(bin)}});
    }
  }
  return bins;
}

}  // namespace

std::unique_ptr<Scene> make_scene(const Level& level, const SceneOptions& options) {
  return std::make_unique<BallastScene>(level, options);
}

std::unique_ptr<Scene> make_endless_scene(const SceneOptions& options) {
  return make_scene(Level::endless(), options);
}

Input input_from(const Settings& settings) {
  return {{settings.get(kAimX), settings.get(kAimZ)}, settings.is_on(kPour)};
}

Report report_of(const Game& game, bool full) {
  Report report = begin_report("ballast", game.seed(), game.steps(), game.hash());
  report["ball"] = {{"position", game.ball().position},
                    {"velocity", game.ball().velocity},
                    {"mass", game.ball_mass()}};
  report["slope"] = game.platform().slope;
  report["torque"] = game.torque();
  report["coins"] = Report::array();
  for (const tilt::Coin& coin : game.coins().waiting()) {
    report["coins"].push_back(coin.position());
  }
  report["score"] = game.score();
  report["grains"] = {{"poured", game.grains_poured()},
                      {"moving", game.falling().size()},
                      {"on_platform", game.bed().total()},
                      {"drained", game.bed().drained()},
                      {"spilled", game.bed().spilled()}};
  report["grains_per_gram"] = kGrainsPerGram;
  report["time"] = seconds_in(game.timer_steps());
  report["stars"] = game.stars();
  report["won"] = game.won();
  report["lost"] = game.lost();
  if (full) {
    report["bins"] = bins_of(game);
  }
  return report;
}

}  // namespace poise::ballast
