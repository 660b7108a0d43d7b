#include "modes/ballast/ballast_mode.hpp"

#include <nlohmann/json.hpp>

#include "modes/ballast/autoplay.hpp"
#include "modes/ballast/ballast_scene.hpp"
#include "modes/ballast/hand.hpp"
#include "modes/ballast/hud.hpp"
#include "modes/ballast/picture.hpp"
#include "modes/ballast/sound.hpp"
#include "modes/seeds.hpp"

namespace poise::ballast {
namespace {

constexpr const char* kEndlessKey = "ballast:endless";

/// The endless game, or with a slot one level.
class BallastMode final : public Mode {
 public:
  BallastMode(const Level& level, const SceneOptions& options, std::optional<LevelSlot> slot)
      : progress_(options.progress),
        slot_(std::move(slot)),
        seeds_(options.seed),
        game_(level, options.seed),
        hand_(input_from(options.settings)),
        picture_(level) {
    start(options.seed, options.bot);
  }

  void control(const Controls& controls, const ui::Screen& screen) override {
    for (const Command command : controls.commands) {
      obey(command);
    }
    hand_.follow(controls, Layout(screen, game_.level()).camera,
                 board_to_world(game_.level(), game_.platform()));
  }

  void release() override { hand_.let_go(); }

  [[nodiscard]] bool timed() const override { return game_.timer_steps() > 0 && !game_.over(); }

  audio::Sound step() override {
    before_ = {game_.platform(), game_.ball()};
    const bool was_over = game_.over();
    const Input by_hand = hand_.next_input(game_.level().board.half_size());
    if (by_hand.pour) {
      autoplay_.reset();  // a pour takes over from the bot
    }
    used_ = autoplay_ ? autoplay_->input(game_) : by_hand;
    bot_helped_ = bot_helped_ || (autoplay_ && !was_over);
    game_.step(used_);
    picture_.notice(game_, was_over);
    if (!was_over) {
      keep_records();
    }
    return sound_of(game_, before_.platform, was_over);
  }

  void draw(const Frame& frame) override {
    const Spout spout{autoplay_ ? used_.aim : hand_.aim(), autoplay_.has_value()};
    picture_.draw(game_, before_, spout, Layout(frame.screen, game_.level()).camera, frame);
  }

  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) override {
    draw_hud(canvas, Layout(frame.screen, game_.level()),
             {game_, slot_, best(), new_best_, autoplay_.has_value(), bot_helped_}, pressed);
  }

  [[nodiscard]] Help help() const override { return help::ballast(!slot_); }
  [[nodiscard]] Report report() const override { return report_of(game_, false); }

 private:
  [[nodiscard]] store::Record best() const {
    return slot_ ? slot_->best() : progress_->best(kEndlessKey);
  }

  void obey(Command command) {
    const bool bot_stays = autoplay_ && !slot_;
    if (command == Command::toggle_bot && autoplay_) {
      autoplay_.reset();
    } else if (command == Command::toggle_bot && (slot_ || game_.over())) {
      start(game_.seed(), true);  // a stored solution only works from the start
    } else if (command == Command::toggle_bot) {
      autoplay_.emplace(game_.level());
    } else if (command == Command::retry || (command == Command::reset && !slot_)) {
      hand_.let_go();
      start(command == Command::retry ? game_.seed() : draw_seed(seeds_), bot_stays);
    }
  }

  void start(std::uint64_t seed, bool by_bot) {
    game_ = Game(game_.level(), seed);
    before_ = {game_.platform(), game_.ball()};
    autoplay_.reset();
    if (by_bot) {
      autoplay_.emplace(game_.level());
    }
    new_best_ = false;
    bot_helped_ = false;
  }

  void keep_records() {
    if (slot_ && game_.won()) {
      const store::Record earlier = best();
      slot_->record(
          {.stars = game_.stars(), .grams = game_.grams_poured(), .steps = game_.timer_steps()},
          bot_helped_);
      new_best_ = best().steps != earlier.steps || best().grams != earlier.grams;
    } else if (!slot_ && !bot_helped_ && game_.score() > best().score.value_or(0)) {
      progress_->add(kEndlessKey, {.score = game_.score()});
      new_best_ = true;
    }
  }

  std::shared_ptr<store::Progress> progress_;
  std::optional<LevelSlot> slot_;
  Random seeds_;
  Game game_;
  tilt::Moment before_;
  Hand hand_;
  Input used_;
  std::optional<Autoplay> autoplay_;
  bool bot_helped_ = false;  // then the run is no record
  bool new_best_ = false;
  Picture picture_;
};

}  // namespace

std::unique_ptr<Mode> make_endless_mode(const SceneOptions& options) {
  return std::make_unique<BallastMode>(Level::endless(), options, std::nullopt);
}

std::unique_ptr<Mode> make_level_mode(const Level& level, const SceneOptions& options,
                                      const LevelSlot& slot) {
  return std::make_unique<BallastMode>(level, options, slot);
}

}  // namespace poise::ballast
