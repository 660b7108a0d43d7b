#include "modes/ballast/hud.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "modes/tilt/board/spirit_level.hpp"
#include "ui/stars.hpp"

namespace poise::ballast {
namespace {

using ui::Canvas;

constexpr float kGaugeHeight = 8.0F;
constexpr float kLowSand = 0.2F;  // of the ration

constexpr std::array kHowToPlay{
    "Click to pour sand, or aim and press {action}.",
    "The ball rolls to the heavy side. Pour opposite it to brake.",
    "Sand drains away, and each coin makes the ball heavier.",
};

std::string in_grams(double grams) { return grouped(grams) + " g"; }

std::string_view advice_after_win(const HudState& state) {
  if (state.bot_helped) {
    return "That was the bot's win. Press {retry} to make it yours.";
  }
  return store::count_of(state.game.stars()) == std::ssize(state.game.stars())
             ? "All three stars."
             : "Press {retry} to try for the other stars, or {next} to go on.";
}

void draw_status(const Canvas& canvas, Rect area, const HudState& state) {
  const Game& game = state.game;
  if (game.won()) {
    ui::banner(canvas, area, state.new_best ? "Home, with a new best" : "Home",
               canvas.with_keys(advice_after_win(state)), palette::kGreen);
  } else if (game.outcome() == Outcome::sank) {
    ui::banner(canvas, area, "Stuck in a pit",
               canvas.with_keys("Fill it until its cross goes out. Press {retry} to retry."),
               palette::kRed);
  } else if (game.lost()) {
    ui::banner(canvas, area, "Overboard", canvas.with_keys("Press {retry} to go again."),
               palette::kRed);
  } else if (state.bot_playing) {
    ui::banner(canvas, area, "The bot is playing",
               canvas.with_keys("Pour, or press {bot}, to take over."), palette::kAmber);
  } else if (game.out_of_sand()) {
    ui::banner(canvas, area, "Out of sand",
               canvas.with_keys("The ball may still get there. Press {retry} to retry."),
               palette::kRed);
  } else if (state.slot) {
    ui::banner(canvas, area, state.slot->info().title, state.slot->info().hint, palette::kAmber);
  } else if (game.score() == 0) {
    ui::banner(canvas, area, "Steer the ball by pouring sand",
               "Click near an edge, and the board tips that way.", palette::kAmber);
  } else {
    ui::banner(canvas, area, counted(game.score(), "coin"),
               state.new_best ? "Your best so far." : "Short pours, and early ones.",
               state.new_best ? palette::kGreen : palette::kAmber);
  }
}

void draw_ration(const Canvas& canvas, Rect area, int poured, int ration) {
  const float left = 1.0F - static_cast<float>(poured) / static_cast<float>(ration);
  const Color color = left < kLowSand ? palette::kRed : palette::kSand;
  Rect room = ui::card(canvas, area);
  ui::value_row(canvas, room, "Sand left", in_grams(ration - poured), color);
  ui::gauge(canvas, Rect::around(room.centre(), {room.width(), canvas.scaled(kGaugeHeight)}), 0.0F,
            left, color);
}

/// The stars of this win, or until then those earned before.
void draw_stars(const Canvas& canvas, Rect area, const HudState& state, const LevelSlot& slot) {
  const Game& game = state.game;
  const Level& level = game.level();
  Rect room = ui::card(canvas, area, game.won() ? palette::kGreen : palette::kOutline);
  ui::caption(canvas, room, slot.place());
  const store::Stars stars = game.won() ? game.stars() : state.best.stars;
  const auto against_par = [](const auto& used, const auto& par, std::string_view unit) {
    return par ? fmt::format("{} of {} {}", grouped(used), grouped(*par), unit) : "any";
  };
  ui::star_row(canvas, room, stars[0], "Goal", game.goal_open() ? "open" : "coins first");
  ui::star_row(canvas, room, stars[1], "Time",
               against_par(std::ceil(seconds_in(game.timer_steps())), level.par_seconds, "s"));
  ui::star_row(canvas, room, stars[2], "Sand",
               against_par(game.grams_poured(), level.par_grams, "g"));
  room.cut_top(canvas.scaled(0.5F * ui::kGap));
  ui::value_row(canvas, room, "Ball", in_grams(game.ball_mass()));
  ui::value_row(canvas, room, "Best time", state.best.steps ? clock_time(*state.best.steps) : "–");
  ui::value_row(canvas, room, "Least sand", state.best.grams ? in_grams(*state.best.grams) : "–");
}

void draw_game_over(const Canvas& canvas, Rect area, const HudState& state) {
  const Game& game = state.game;
  const Color color = state.new_best ? palette::kGreen : palette::kRed;
  Rect room = ui::card(canvas, area, color);
  ui::caption(canvas, room, "GAME OVER", color);
  ui::outcome(canvas, room, grouped(game.score()), state.new_best ? "New best" : "", color, color);
  ui::value_row(canvas, room, "Time", clock_time(game.timer_steps()));
  ui::value_row(canvas, room, "Sand", in_grams(game.grams_poured()));
  ui::value_row(canvas, room, "Seed", std::to_string(game.seed()));
  ui::value_row(canvas, room, "Bot used", state.bot_helped ? "Yes" : "No");
}

void draw_level_panel(const Buttons& offer, const Layout& layout, const HudState& state,
                      const LevelSlot& slot) {
  const Game& game = state.game;
  if (const std::optional<int> ration = game.level().ration) {
    draw_ration(offer.canvas, layout.sand, game.grams_poured(), *ration);
  } else {
    ui::figures(
        offer.canvas, layout.sand,
        std::array{ui::Figure{"SAND POURED", in_grams(game.grams_poured()), palette::kSand}});
  }
  draw_stars(offer.canvas, layout.story, state, slot);
  slot.draw_buttons(offer, layout.lower_buttons, game.won());
}

void draw_endless_panel(const Buttons& offer, const Layout& layout, const HudState& state) {
  ui::figures(offer.canvas, layout.sand,
              std::array{ui::Figure{"BEST", grouped(state.best.score.value_or(0))},
                         ui::Figure{"BALL", in_grams(state.game.ball_mass())}});
  if (state.game.lost()) {
    draw_game_over(offer.canvas, layout.story, state);
  } else {
    ui::instructions(offer.canvas, layout.story, kHowToPlay);
  }
  offer(layout.lower_buttons, {.label = "New seed"}, Command::reset);
}

}  // namespace

void draw_hud(const Canvas& canvas, const Layout& layout, const HudState& state,
              std::vector<Command>& pressed) {
  const Game& game = state.game;
  ui::picture_frame(canvas, layout.camera.area);
  draw_status(canvas, layout.status, state);
  const std::string coins =
      state.slot
          ? fmt::format("{} / {}", game.score(), game.score() + std::ssize(game.coins().waiting()))
          : grouped(game.score());
  ui::figures(canvas, layout.run,
              std::array{ui::Figure{"COINS", coins, palette::kAmber},
                         ui::Figure{"TIME", clock_time(game.timer_steps())}});
  tilt::draw_spirit_level(canvas, layout.spirit_level, game.platform().slope, kFullSlope);

  const Buttons offer{canvas, pressed};
  const float gap = canvas.scaled(ui::kGap);
  offer(layout.upper_buttons.column(0, 2, gap), {.label = "Retry", .lit = game.lost()},
        Command::retry);
  offer(layout.upper_buttons.column(1, 2, gap),
        {.label = "Show me", .lit = state.bot_playing && !game.over()}, Command::toggle_bot);
  if (state.slot) {
    draw_level_panel(offer, layout, state, *state.slot);
  } else {
    draw_endless_panel(offer, layout, state);
  }
}

}  // namespace poise::ballast
