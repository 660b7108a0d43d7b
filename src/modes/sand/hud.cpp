#include "modes/sand/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "modes/buttons.hpp"
#include "modes/sand/status.hpp"
#include "sim/sand/score.hpp"
#include "ui/widgets.hpp"

namespace poise::sand {
namespace {

using ui::Canvas;
using ui::Font;

constexpr float kGaugeHeight = 6.0F;

constexpr std::array kHowToPlay{
    "Click to pour sand on the beam, or hold for a stream.",
    "Each gram pulls with its distance from the pivot.",
    "Bring the needle into the green with as little sand as you can.",
};

std::string grams(int amount) { return grouped(amount) + " g"; }

void draw_torque(const Canvas& canvas, Rect area, bool right, const HudState& state) {
  const Torque torque = state.table.game().torque();
  const double value = right ? torque.right : torque.left;
  const float share = value > 0.0 ? static_cast<float>(value / torque.larger()) : 0.0F;
  const Color color = torque.balanced() ? palette::kGreen : palette::kViolet;
  ui::gauge(canvas, area.cut_bottom(canvas.scaled(kGaugeHeight)), right ? 0.0F : 1.0F - share,
            right ? share : 1.0F, color);
  canvas.text(area, right ? "RIGHT TORQUE" : "LEFT TORQUE",
              {Font::caption, palette::kMuted, right ? ui::align::kRight : ui::align::kLeft});
  canvas.text(area, grouped(value),
              {Font::title, palette::kText, right ? ui::align::kLeft : ui::align::kRight});
}

void draw_result(const Canvas& canvas, Rect area, const Result& result, const HudState& state) {
  Rect room = ui::card(canvas, area, glm::mix(palette::kOutline, palette::kGreen, state.won));
  ui::caption(canvas, room, state.table.bot_helped() ? "THE BOT'S SCORE" : "YOUR SCORE",
              palette::kGreen);
  if (const std::optional<int> par = state.table.par()) {
    const int over = result.grams - *par;
    const std::string verdict =
        over == 0 ? "On par"
                  : fmt::format("{} {} par", grams(std::abs(over)), over < 0 ? "under" : "over");
    const auto shown = static_cast<float>(score(result.grams, *par)) * state.won;  // counts up
    ui::outcome(canvas, room, grouped(shown), verdict, palette::kGreen,
                over > 0 ? palette::kAmber : palette::kGreen);
  } else {
    ui::outcome(canvas, room, "Won", "No par here", palette::kGreen, palette::kMuted);
  }
  ui::value_row(canvas, room, "Sand used", grams(result.grams));
  ui::value_row(canvas, room, "Clicks", grouped(result.clicks));
  ui::value_row(canvas, room, "Spilled", counted(result.spilled_grains, "grain"));
  ui::value_row(canvas, room, "Error", percent(result.error));
}

void draw_supply(const Canvas& canvas, Rect area, const HudState& state) {
  const Game& game = state.table.game();
  const std::optional<int> par = state.table.par();
  const bool empty = game.grams_left() == 0;
  Rect room = ui::card(canvas, area);
  ui::value_row(canvas, room, "Sand left", empty ? "Empty" : grams(game.grams_left()),
                empty ? palette::kRed : palette::kSand);
  room.cut_top(canvas.scaled(0.5F * ui::kGap));
  ui::gauge(canvas, room.cut_top(canvas.scaled(kGaugeHeight), canvas.scaled(ui::kGap)), 0.0F,
            static_cast<float>(game.grams_left()) / kGramsPerLevel, palette::kSand);
  ui::value_row(canvas, room, "Per click", grams(game.level().grams_per_click));
  ui::value_row(canvas, room, "Par", par ? grams(*par) : "None");
  ui::value_row(canvas, room, "Grains poured", grouped(game.grains().poured));
  ui::value_row(canvas, room, "Grains spilled", grouped(game.grains().spilled),
                game.grains().spilled > 0 ? palette::kAmber : palette::kText);
}

}  // namespace

void draw_readouts(const Canvas& canvas, const Layout& layout, const HudState& state) {
  const Game& game = state.table.game();
  const Status status = status_of(game, state.table.bot_playing());
  ui::banner(canvas, layout.status, status.headline, status.advice,
             status.color == palette::kGreen ? glm::mix(palette::kAmber, status.color, state.won)
                                             : status.color);
  for (const int side : {0, 1}) {
    draw_torque(canvas, layout.torques.column(side, 2, canvas.scaled(3 * ui::kGap)), side == 1,
                state);
  }
  ui::figures(canvas, layout.level,
              std::array{ui::Figure{"SEED", std::to_string(game.level().seed)},
                         ui::Figure{"TIME", clock_time(game.timer_steps())}});
  if (const std::optional<Result>& result = game.result()) {
    draw_result(canvas, layout.story, *result, state);
  } else {
    ui::instructions(canvas, layout.story, kHowToPlay);
  }
  draw_supply(canvas, layout.sand, state);
}

void draw_buttons(const Canvas& canvas, const Layout& layout, const HudState& state,
                  std::vector<Command>& pressed) {
  const Buttons offer{canvas, pressed};
  offer(layout.undo, {.label = "Undo", .key = "Ctrl+Z", .enabled = state.table.can_undo()},
        Command::undo);
  offer(layout.show_me, {.label = state.table.bot_playing() ? "Stop bot" : "Show me", .key = "B"},
        Command::toggle_bot);
  offer(layout.retry, {.label = "Retry", .key = "R", .lit = state.table.game().grams_left() == 0},
        Command::retry);
  offer(layout.reset, {.label = "Reset", .key = "N", .lit = true}, Command::reset);
}

std::optional<int> draw_grain_selector(const Canvas& canvas, Rect area, int current) {
  ui::caption(canvas, area, "GRAINS PER GRAM");
  std::array<std::string, kGrainChoices.size()> labels;
  std::ranges::transform(kGrainChoices, labels.begin(), grouped);
  const auto index = std::ranges::find(kGrainChoices, current) - kGrainChoices.begin();
  const std::optional<int> picked =
      ui::selector(canvas, area, "grain", labels, static_cast<int>(index));
  return picked && *picked != index ? std::optional(kGrainChoices.at(*picked)) : std::nullopt;
}

}  // namespace poise::sand
