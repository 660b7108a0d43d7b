#include "modes/sand/sand_mode.hpp"

#include <nlohmann/json.hpp>

#include "modes/sand/hud.hpp"
#include "modes/sand/report.hpp"
#include "modes/sand/sand_scene.hpp"
#include "modes/sand/sound.hpp"

namespace poise::sand {

SandMode::SandMode(const SceneOptions& options, const Puzzle& puzzle)
    : table_(puzzle), steering_(input_from(options.settings)) {
  if (options.bot) {
    table_.show_me();
  }
}

void SandMode::control(const Controls& controls, const ui::Screen& screen) {
  for (const Command command : controls.commands) {
    obey(command);
  }
  if (steering_.follow(controls, Layout(screen), game())) {
    table_.stop_bot();
  }
}

void SandMode::obey(Command command) {
  switch (command) {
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
  steering_.let_go();
}

bool SandMode::timed() const {
  return game().level().aim != Level::Aim::none && game().grams_poured() > 0 && !game().result();
}

audio::Sound SandMode::step() {
  if (table_.rewinding()) {
    table_.rewind();
    return {};
  }
  const bool was_won = game().result().has_value();
  const bool by_bot = table_.bot_playing();
  bots_input_ = table_.step(steering_.next_input());
  if (by_bot && !table_.bot_playing()) {
    steering_.hand().move_to(bots_input_.x);  // so that the spout stays where the bot left it
  }
  if (const std::optional<Result>& result = game().result(); result && !was_won) {
    record_win(*result);
  }
  return sound_of(game(), was_won);
}

const Input& SandMode::shown_input() const {
  return table_.bot_playing() ? bots_input_ : steering_.hand().newest();
}

int SandMode::scoop_in_hand() const { return game().supply().scoop_for(shown_input().scoop); }

void SandMode::draw(const Frame& frame) {
  const Spout spout{
      .x = game().supply().spout_for(shown_input().x),
      .scoop = game().level().scoops[scoop_in_hand()],
      .aiming = (steering_.aiming() || table_.bot_playing()) && !game().supply().empty(),
      .at_pivot = steering_.at_pivot()};
  picture_.draw(game(), spout, Layout(frame.screen).view, frame);
}

void SandMode::hud(const ui::Canvas& canvas, const Frame& frame, std::vector<Command>& pressed) {
  const Layout layout(frame.screen);
  picture_.label(canvas, game(), layout.view);
  const Status now = table_.rewinding() ? Status{"Going back…", ""} : status();
  ui::banner(canvas, layout.status, now.headline, now.advice,
             now.color == palette::kGreen && game().result()
                 ? glm::mix(palette::kAmber, now.color, picture_.won())
                 : now.color);
  draw_torques(canvas, layout.torques, game(), beam_in_view());
  draw_panel({canvas, pressed});
}

void SandMode::offer_undo_and_show_me(const Buttons& offer, Rect row, bool searching) const {
  const float gap = offer.canvas.scaled(ui::kGap);
  offer(row.column(0, 2, gap), {.label = "Undo", .enabled = table_.can_undo()}, Command::undo);
  offer(row.column(1, 2, gap), {.label = table_.bot_playing() || searching ? "Stop" : "Show me"},
        Command::toggle_bot);
}

Report SandMode::report() const { return report_of(game(), table_.puzzle().par, false); }

}  // namespace poise::sand
