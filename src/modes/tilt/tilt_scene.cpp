#include "modes/tilt/tilt_scene.hpp"

#include <functional>

#include "modes/json_vectors.hpp"
#include "sim/tilt/bot.hpp"
#include "sim/tilt/course/pilot.hpp"

namespace poise::tilt {
namespace {

/// `Play` is a Game or a Run.
template <typename Play>
class TiltScene final : public Scene {
 public:
  TiltScene(SceneOptions options, Play play, std::function<Input(const Play&)> bot)
      : options_(std::move(options)), play_(std::move(play)), bot_(std::move(bot)) {}

  void set(Assignment assignment) override {
    options_.settings.set(assignment);
    play_.retune(options_.settings);
  }

  void step() override { play_.step(options_.bot ? bot_(play_) : input_from(options_.settings)); }

  [[nodiscard]] Report report(bool /*full*/) const override {
    return report_of(play_, options_.seed);
  }

 private:
  SceneOptions options_;
  Play play_;
  std::function<Input(const Play&)> bot_;
};

Report shared_fields(const auto& play, std::uint64_t seed, const std::vector<glm::dvec2>& coins,
                     bool won) {
  Report report = begin_report("tilt", seed, play.steps(), play.hash());
  report["gravity"] = play.gravity();
  report["ball"] = {{"position", play.ball().position}, {"velocity", play.ball().velocity}};
  report["slope"] = play.platform().slope;
  report["coins"] = Report::array();
  for (const glm::dvec2 place : coins) {
    report["coins"].push_back(glm::dvec3(place.x, kCoinHeight, place.y));
  }
  report["score"] = play.score();
  report["time"] = seconds_in(play.timer_steps());
  report["won"] = won;
  report["lost"] = play.lost();
  return report;
}

}  // namespace

std::unique_ptr<Scene> make_scene(const SceneOptions& options) {
  return std::make_unique<TiltScene<Game>>(options, Game(options.seed, options.settings),
                                           bot_input);
}

std::unique_ptr<Scene> make_course_scene(const std::shared_ptr<const Course>& course,
                                         const SceneOptions& options) {
  return std::make_unique<TiltScene<Run>>(
      options, Run(course, options.settings),
      [pilot = Pilot(*course)](const Run& run) mutable { return pilot.next_input(run); });
}

Input input_from(const Settings& settings) {
  return {{settings.get(kTiltX), settings.get(kTiltZ)}};
}

Report report_of(const Game& game, std::uint64_t seed) {
  std::vector<glm::dvec2> coins(game.coins().size());
  std::ranges::transform(game.coins(), coins.begin(), &Coin::place);
  return shared_fields(game, seed, coins, false);  // the arcade has no end but the fall
}

Report report_of(const Run& run, std::uint64_t seed) {
  const Course& course = run.course();
  Report report = shared_fields(run, seed, run.coins_left(), run.won());
  report["coins_needed"] = course.coins_needed;
  report["goal"] = glm::dvec3(course.goal.x, 0.0, course.goal.y);
  report["falls"] = run.falls();
  report["medal"] = kMedalNames[run.medal()];
  return report;
}

}  // namespace poise::tilt
