#include "modes/sand/sand_mode.hpp"

#include <nlohmann/json.hpp>

#include "modes/sand/hand.hpp"
#include "modes/sand/hud.hpp"
#include "modes/sand/picture.hpp"
#include "modes/sand/sand_scene.hpp"
#include "modes/sand/table.hpp"

namespace poise::sand {
namespace {

class SandMode final : public Mode {
 public:
  explicit SandMode(const SceneOptions& options)
      : table_(options), hand_(input_from(options.settings)), spout_x_(hand_.newest().x) {}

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
        table_.stop_bot();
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
    const bool by_bot = table_.bot_playing();
    const Input used = table_.step(hand_.next_input());
    spout_x_ = by_bot ? used.x : spout_x_;
  }

  void draw(const Frame& frame) override {
    if (pointing_ && !table_.bot_playing()) {
      spout_x_ = hand_.newest().x;
    }
    picture_.draw(game(), {spout_x_, pointing_ || table_.bot_playing()}, Layout(frame.screen).view,
                  frame);
  }

  void hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) override {
    const Layout layout(frame.screen);
    const HudState state{table_, picture_.won()};
    picture_.label(canvas, game(), layout.view);
    draw_readouts(canvas, layout, state);
    draw_buttons(canvas, layout, state, pressed);
    if (const auto grains =
            draw_grain_selector(canvas, layout.grain, game().level().grains_per_gram)) {
      table_.set_grain(*grains);
    }
  }

  [[nodiscard]] Report report() const override { return report_of(game(), table_.par(), false); }

 private:
  [[nodiscard]] const Game& game() const { return table_.game(); }

  void obey(Command command) {
    switch (command) {
      case Command::reset:
        table_.reset();
        picture_.begin_level();
        break;
      case Command::retry:
        table_.retry();
        break;
      case Command::undo:
        table_.undo();
        break;
      case Command::toggle_bot:
        table_.bot_playing() ? table_.stop_bot() : table_.show_me();
        break;
      default:
        return;
    }
    hand_.let_go();
  }

  Table table_;
  Hand hand_;
  float spout_x_;
  bool pointing_ = false;  // at the playfield, or dragging from it
  bool dragging_ = false;
  Picture picture_;
};

}  // namespace

std::unique_ptr<Mode> make_mode(const SceneOptions& options) {
  return std::make_unique<SandMode>(options);
}

}  // namespace poise::sand
