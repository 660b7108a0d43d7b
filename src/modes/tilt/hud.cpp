#include "modes/tilt/hud.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"
#include "modes/buttons.hpp"
#include "modes/tilt/board/spirit_level.hpp"
#include "modes/tilt/hand.hpp"
#include "ui/widgets.hpp"

namespace poise::tilt {
namespace {

using ui::Canvas;

constexpr std::array kHowToPlay{
    "Tilt with {move}, or by dragging.",
    "Roll the ball into the gold coins. New ones keep coming.",
    "Tilt back early to brake: past the edge, the run is over.",
};

void draw_status(const Canvas& canvas, Rect area, const HudState& state) {
  const Game& game = state.game;
  if (game.lost()) {
    ui::banner(canvas, area, "Over the edge", canvas.with_keys("Press {retry} to go again."),
               palette::kRed);
  } else if (state.bot_playing) {
    ui::banner(canvas, area, "The bot is playing", canvas.with_keys("Press {bot} to take over."),
               palette::kAmber);
  } else if (game.score() == 0) {
    ui::banner(canvas, area, "Collect coins and stay on the platform",
               canvas.with_keys("Tilt with {move}, or drag with the mouse."), palette::kAmber);
  } else {
    ui::banner(canvas, area, counted(game.score(), "coin"),
               state.new_best ? "Your best so far." : "Tap for a nudge, hold for speed.",
               state.new_best ? palette::kGreen : palette::kAmber);
  }
}

void draw_game_over(const Canvas& canvas, Rect area, const HudState& state) {
  const Game& game = state.game;
  const Color color = state.new_best ? palette::kGreen : palette::kRed;
  Rect room = ui::card(canvas, area, color);
  ui::caption(canvas, room, "GAME OVER", color);
  ui::outcome(canvas, room, grouped(game.score()), state.new_best ? "New best" : "", color, color);
  const double minutes = seconds_in(game.timer_steps()) / 60.0;
  ui::value_row(canvas, room, "Time", clock_time(game.timer_steps()));
  ui::value_row(canvas, room, "Coins a minute", fmt::format("{:.1f}", game.score() / minutes));
  ui::value_row(canvas, room, "Best", counted(state.best, "coin"));
  ui::value_row(canvas, room, "Bot used", state.bot_helped ? "Yes" : "No");
}

}  // namespace

void draw_hud(const Canvas& canvas, const Layout& layout, const HudState& state,
              std::vector<Command>& pressed) {
  const Game& game = state.game;
  ui::picture_frame(canvas, layout.camera.area);
  if (state.drag.held() && !state.bot_playing && !game.lost()) {
    draw_drag(canvas, state.drag);
  }
  draw_status(canvas, layout.status, state);
  ui::figures(canvas, layout.run,
              std::array{ui::Figure{"COINS", grouped(game.score()), palette::kAmber},
                         ui::Figure{"TIME", clock_time(game.timer_steps())}});
  ui::figures(canvas, layout.records,
              std::array{ui::Figure{"BEST", grouped(state.best)},
                         ui::Figure{"SEED", std::to_string(game.seed())}});
  if (game.lost()) {
    draw_game_over(canvas, layout.story, state);
  } else {
    ui::instructions(canvas, layout.story, kHowToPlay);
  }
  draw_spirit_level(canvas, layout.spirit_level, game.platform().slope, kSteepestSlope);

  const Buttons offer{canvas, pressed};
  offer(layout.bot, {.label = state.bot_playing ? "Bot: on" : "Bot: off", .lit = state.bot_playing},
        Command::toggle_bot);
  offer(layout.restart, {.label = "Retry", .lit = game.lost()}, Command::retry);
  offer(layout.reset, {.label = "New seed"}, Command::reset);
}

}  // namespace poise::tilt
