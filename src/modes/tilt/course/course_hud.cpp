#include "modes/tilt/course/course_hud.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/tilt/board/spirit_level.hpp"
#include "modes/tilt/course/colors.hpp"
#include "modes/tilt/hand.hpp"
#include "modes/tilt/layout.hpp"
#include "ui/stars.hpp"

namespace poise::tilt {
namespace {

using ui::Canvas;

constexpr float kStoryHeight = 142.0F;
constexpr float kRecordsHeight = 142.0F;
constexpr float kTitleHeight = 30.0F;
constexpr float kSmallestSpiritLevel = 100.0F;
constexpr glm::vec2 kGoalTagSize{44.0F, 22.0F};

constexpr std::array<std::string_view, 4> kMedalTitles{"Finished", "Bronze", "Silver", "Gold"};

struct Status {
  std::string headline;
  std::string advice;
  Color color = palette::kAmber;
};

std::int64_t steps_in(double seconds) { return std::llround(seconds * kStepsPerSecond); }

int coins_short(const Run& run) { return run.course().coins_needed - run.score(); }

Status status_of_win(const Run& run) {
  const int medal = run.medal();
  const std::optional<Medals>& medals = run.course().medals;
  return {fmt::format("{} in {}", kMedalTitles[medal], clock_time(run.timer_steps())),
          medals && medal < std::ssize(*medals)
              ? fmt::format("{} needs {}. Press {{retry}} to go again.", kMedalTitles[medal + 1],
                            clock_time(steps_in((*medals)[medal])))
              : "Press {retry} to go again.",
          palette::kGreen};
}

std::string advice_of(const CourseHud& state) {
  const Run& run = state.run;
  std::int64_t gate_steps = 0;
  for (int channel = 0; channel < kChannels && run.course().gate_steps > 0; ++channel) {
    gate_steps = std::max(gate_steps, run.gate_steps(channel));
  }
  if (gate_steps > 0) {
    return fmt::format("The gate shuts in {:.1f} s.", seconds_in(gate_steps));
  }
  if (run.timer_steps() > 0) {
    return "Tap for a nudge, hold for speed. {retry} starts again.";
  }
  if (state.rival.damaged()) {
    return "Your ghost's file cannot be read. Your next finish makes a new one.";
  }
  return "Tilt with {move}, or drag, to start the clock.";
}

Status status_of(const CourseHud& state) {
  const Run& run = state.run;
  if (run.won()) {
    return status_of_win(run);
  }
  if (run.lost()) {
    return {run.crushed() ? "Crushed" : "Over the edge",
            run.home() == run.course().start ? "Back to the start, with your coins."
                                             : "Back to the checkpoint, with your coins.",
            palette::kRed};
  }
  if (state.bot_playing) {
    return {"The bot is playing", "Press {bot} to take over."};
  }
  if (run.goal_open()) {
    return {"The goal is open", advice_of(state), palette::kCyan};
  }
  return {fmt::format("{} to open the goal",
                      counted(coins_short(run), run.score() > 0 ? "more coin" : "coin")),
          advice_of(state)};
}

void draw_story(const Canvas& canvas, Rect area, const LevelSlot& slot) {
  Rect room = ui::card(canvas, area);
  ui::caption(canvas, room, slot.place());
  canvas.text(room.cut_top(canvas.scaled(kTitleHeight), canvas.scaled(0.5F * ui::kGap)),
              slot.info().title, {ui::Font::title});
  canvas.clipped(
      room, [&] { canvas.paragraph(room, slot.info().hint, {ui::Font::body, palette::kMuted}); });
}

void draw_result(const Canvas& canvas, Rect area, const CourseHud& state) {
  const Run& run = state.run;
  constexpr std::array kVerdicts{"Not recorded", "", "New best"};
  Rect room = ui::card(canvas, area, palette::kGreen);
  ui::caption(canvas, room, state.slot.place(), palette::kGreen);
  ui::outcome(canvas, room, clock_time(run.timer_steps()),
              kVerdicts[static_cast<std::size_t>(state.standing)], palette::kGreen,
              state.standing == Standing::new_best ? palette::kGreen : palette::kMuted);
  ui::value_row(canvas, room, "Medal", run.medal() > 0 ? kMedalTitles[run.medal()] : "None",
                kMedalColors[run.medal()]);
  ui::value_row(canvas, room, "Coins",
                fmt::format("{} of {}", run.score(), run.course().coins.size()));
  ui::value_row(canvas, room, "Falls", grouped(run.falls()));
}

void draw_records(const Canvas& canvas, Rect area, const Course& course,
                  const store::Record& best) {
  Rect room = ui::card(canvas, area);
  ui::caption(canvas, room, "RECORDS");
  ui::value_row(canvas, room, "Best time", best.steps ? clock_time(*best.steps) : "–");
  ui::value_row(canvas, room, "Most coins",
                best.coins ? fmt::format("{} of {}", *best.coins, course.coins.size()) : "–");
  for (std::size_t medal = 0; course.medals && medal < course.medals->size(); ++medal) {
    ui::star_row(canvas, room, best.stars[medal], kMedalTitles[medal + 1],
                 clock_time(steps_in((*course.medals)[medal])));
  }
}

/// How many coins the shut goal still wants.
void draw_goal_tag(const Canvas& canvas, glm::vec2 goal, int coins) {
  Rect tag = Rect::around(goal, kGoalTagSize * canvas.screen().scale);
  ui::shade(canvas, tag);
  const Rect icon = tag.cut_left(tag.height());
  canvas.disc(icon.centre(), 0.27F * icon.width(), palette::kAmber);
  canvas.text(tag, std::to_string(coins), {ui::Font::strong});
}

}  // namespace

CourseLayout::CourseLayout(const ui::Screen& screen) {
  const float scale = screen.scale;
  const float gap = ui::kGap * scale;
  playfield = cut_playfield(screen, status);

  Rect panel = screen.panel;
  run = panel.cut_top(ui::kFiguresHeight * scale, gap);
  story = panel.cut_top(kStoryHeight * scale, gap);
  records = panel.cut_top(kRecordsHeight * scale, gap);
  onward = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  retry = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  const Rect switches = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  bot = switches.column(0, 2, gap);
  ghost = switches.column(1, 2, gap);
  if (panel.height() >= kSmallestSpiritLevel * scale) {
    spirit_level = panel.cut_top(std::min(panel.height(), kLargestSpiritLevel * scale));
  }
}

void draw_hud(const Canvas& canvas, const CourseLayout& layout, const CourseHud& state,
              std::vector<Command>& pressed) {
  const Run& run = state.run;
  if (state.goal && !run.goal_open()) {
    canvas.clipped(layout.playfield, [&] { draw_goal_tag(canvas, *state.goal, coins_short(run)); });
  }
  ui::picture_frame(canvas, layout.playfield);
  if (state.drag.held() && !state.bot_playing && !run.won()) {
    draw_drag(canvas, state.drag);
  }
  const auto coins_wanted =
      run.goal_open() ? std::ssize(run.course().coins) : run.course().coins_needed;
  const Status status = status_of(state);
  ui::banner(canvas, layout.status, status.headline, canvas.with_keys(status.advice), status.color);
  ui::figures(canvas, layout.run,
              std::array{ui::Figure{"COINS", fmt::format("{} / {}", run.score(), coins_wanted),
                                    palette::kAmber},
                         ui::Figure{"TIME", clock_time(run.timer_steps())}});
  if (run.won()) {
    draw_result(canvas, layout.story, state);
  } else {
    draw_story(canvas, layout.story, state.slot);
  }
  draw_records(canvas, layout.records, run.course(), state.slot.best());
  if (layout.spirit_level) {
    draw_spirit_level(canvas, *layout.spirit_level, run.platform().slope, kSteepestSlope);
  }

  const Buttons offer{canvas, pressed};
  offer(layout.bot, {.label = state.bot_playing ? "Bot: on" : "Bot: off", .lit = state.bot_playing},
        Command::toggle_bot);
  offer(layout.ghost, {.label = state.ghost_shown ? "Ghost: on" : "Ghost: off"},
        Command::toggle_ghost);
  offer(layout.retry, {.label = "Retry"}, Command::retry);
  state.slot.draw_buttons(offer, layout.onward, run.won());
}

}  // namespace poise::tilt
