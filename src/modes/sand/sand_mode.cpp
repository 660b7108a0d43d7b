#include "modes/sand/sand_mode.hpp"

#include <nlohmann/json.hpp>

#include "modes/sand/hand.hpp"
#include "modes/sand/hud.hpp"
#include "modes/sand/picture.hpp"
#include "modes/sand/sand_scene.hpp"
#include "modes/seeds.hpp"
#include "sim/sand/bot.hpp"
#include "sim/sand/history.hpp"
#include "sim/sand/score.hpp"

namespace poise::sand {
namespace {

class SandMode final : public Mode {
 public:
  explicit SandMode(const SceneOptions& options)
      : settings_(options.settings),
        seeds_(options.seed),
        history_(make_level(options.seed, settings_)),
        par_(find_par(game().level())),
        hand_(input_from(settings_)),
        spout_x_(hand_.newest().x) {
    if (options.bot) {
      bot_.emplace();
    }
  }

  void control(const Controls& controls, const ui::Screen& screen) override {
    for (const Command command : controls.commands) {
      obey(command);
    }
    const Layout layout(screen);
    const auto aim = [&](glm::vec2 pointer) {
      hand_.move_to(std::clamp(layout.view.to_world(pointer).x, -kBoxHalfWidth, kBoxHalfWidth));
    };
    for (const auto& [down, pointer] : controls.button) {
      if (!down) {
        hand_.set_button(false);
      } else if (layout.playfield.contains(pointer)) {
        aim(pointer);
        hand_.set_button(true);
        dragging_ = true;
        bot_.reset();
      }
    }
    dragging_ = dragging_ && hand_.newest().pour;
    pointing_ = dragging_ || (controls.pointer && layout.playfield.contains(*controls.pointer));
    if (pointing_ && controls.pointer) {
      aim(*controls.pointer);
    }
  }

  void release() override { hand_.let_go(); }

  [[nodiscard]] bool timed() const override {
    return game().grams_poured() > 0 && !game().result();
  }

  void step() override {
    const Input input = bot_ ? bot_->next_input(game()) : hand_.next_input();
    history_.step(input);
    if (bot_) {
      spout_x_ = input.x;
      bot_helped_ = bot_helped_ || input.pour;
      if (game().result() || game().grams_left() == 0) {
        bot_.reset();
      }
    }
  }

  void draw(const Frame& frame) override {
    if (pointing_ && !bot_) {
      spout_x_ = hand_.newest().x;
    }
    picture_.draw(game(), {spout_x_, pointing_ || bot_}, Layout(frame.screen).view, frame);
  }

  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) override {
    const Layout layout(frame.screen);
    const HudState state{.game = game(),
                         .par = par_,
                         .can_undo = history_.can_undo(),
                         .bot_playing = bot_.has_value(),
                         .bot_helped = bot_helped_,
                         .won = picture_.won()};
    picture_.label(canvas, game(), layout.view);
    draw_readouts(canvas, layout, state);
    draw_buttons(canvas, layout, state, pressed);
    if (const auto grains =
            draw_grain_selector(canvas, layout.grain, game().level().grains_per_gram)) {
      settings_.set({&kGrainsPerGram, static_cast<double>(*grains)});
      start(game().level().seed);
    }
  }

  [[nodiscard]] Report report() const override { return report_of(game(), par_, false); }

 private:
  [[nodiscard]] const Game& game() const { return history_.game(); }

  void obey(Command command) {
    const bool bot_was_playing = bot_.has_value();
    switch (command) {
      case Command::reset:
        for (const Parameter* drawn : {&kWeightMass, &kWeightX, &kGramsPerClick}) {
          settings_.unset(*drawn);
        }
        start(draw_seed(seeds_));
        par_ = find_par(game().level());
        picture_.begin_level();
        break;
      case Command::retry:
        start(game().level().seed);
        break;
      case Command::undo:
        history_.undo();
        hand_.let_go();
        bot_.reset();
        bot_helped_ = bot_helped_ && history_.can_undo();
        break;
      case Command::toggle_bot:
        bot_.reset();
        if (!bot_was_playing) {
          start(game().level().seed);
          bot_.emplace();
        }
        break;
      default:
        break;
    }
  }

  void start(std::uint64_t seed) {
    history_ = History(make_level(seed, settings_));
    hand_.let_go();
    bot_.reset();
    bot_helped_ = false;
  }

  Settings settings_;
  Random seeds_;
  History history_;
  std::optional<int> par_;
  Hand hand_;
  float spout_x_;
  bool pointing_ = false;  // at the playfield, or dragging from it
  bool dragging_ = false;
  std::optional<Bot> bot_;
  bool bot_helped_ = false;
  Picture picture_;
};

}  // namespace

std::unique_ptr<Mode> make_mode(const SceneOptions& options) {
  return std::make_unique<SandMode>(options);
}

}  // namespace poise::sand
