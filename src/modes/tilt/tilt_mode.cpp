#include "modes/tilt/tilt_mode.hpp"

#include <nlohmann/json.hpp>

#include "modes/seeds.hpp"
#include "modes/tilt/hand.hpp"
#include "modes/tilt/hud.hpp"
#include "modes/tilt/picture.hpp"
#include "modes/tilt/sound.hpp"
#include "modes/tilt/tilt_scene.hpp"
#include "sim/tilt/bot.hpp"

namespace poise::tilt {
namespace {

constexpr const char* kRecordKey = "tilt:arcade";

class TiltMode final : public Mode {
 public:
  explicit TiltMode(const SceneOptions& options)
      : settings_(options.settings),
        seeds_(options.seed),
        game_(options.seed, settings_),
        hand_(input_from(settings_)),
        bot_playing_(options.bot),
        progress_(options.progress),
        best_(progress_->best(kRecordKey).coins.value_or(0)) {}

  void control(const Controls& controls, const ui::Screen& screen) override {
    for (const Command command : controls.commands) {
      if (command == Command::toggle_bot) {
        bot_playing_ = !bot_playing_;
      } else if (command == Command::retry || command == Command::reset) {
        start(command == Command::retry ? game_.seed() : draw_seed(seeds_));
      }
    }
    hand_.follow(controls, Layout(screen).camera.area, screen.scale);
  }

  void release() override { hand_.let_go(); }

  [[nodiscard]] bool timed() const override { return game_.timer_steps() > 0 && !game_.lost(); }

  audio::Sound step() override {
    before_ = {game_.platform(), game_.ball()};
    const bool was_lost = game_.lost();
    const Input by_hand = hand_.next_input();
    bot_helped_ = bot_helped_ || (bot_playing_ && !game_.lost());
    game_.step(bot_playing_ ? bot_input(game_) : by_hand);
    for (const Coin& coin : game_.taken()) {
      stage_.burst(coin.position());
    }
    if (!bot_helped_ && game_.score() > best_) {
      best_ = game_.score();
      new_best_ = true;
      if (!settings_.changes_rules()) {
        progress_->add(kRecordKey, {.coins = best_});
      }
    }
    return sound_of(game_, was_lost);
  }

  void draw(const Frame& frame) override {
    picture_.draw(stage_, game_, before_, Layout(frame.screen).camera, frame);
  }

  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) override {
    draw_hud(canvas, Layout(frame.screen),
             {game_, hand_.drag(), best_, new_best_, bot_playing_, bot_helped_}, pressed);
  }

  [[nodiscard]] Help help() const override { return help::arcade(); }
  [[nodiscard]] Report report() const override { return report_of(game_, game_.seed()); }

 private:
  void start(std::uint64_t seed) {
    game_ = Game(seed, settings_);
    before_ = {};
    hand_.let_go();
    new_best_ = false;
    bot_helped_ = false;
  }

  Settings settings_;
  Random seeds_;
  Game game_;
  Moment before_;
  Hand hand_;
  bool bot_playing_;
  bool bot_helped_ = false;  // then the run is no record
  std::shared_ptr<store::Progress> progress_;
  int best_;
  bool new_best_ = false;
  Stage stage_;
  Picture picture_;
};

}  // namespace

std::unique_ptr<Mode> make_mode(const SceneOptions& options) {
  return std::make_unique<TiltMode>(options);
}

}  // namespace poise::tilt
