#include "modes/sand/puzzle/puzzle_mode.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/sand/hud.hpp"
#include "modes/sand/puzzle/background_search.hpp"
#include "modes/sand/sand_mode.hpp"
#include "ui/stars.hpp"

namespace poise::sand {
namespace {

using ui::Canvas;
using ui::Font;

constexpr float kToolMargin = 5.0F;
constexpr float kUsedUpOpacity = 0.3F;

void draw_scoop(const Canvas& canvas, Rect room, const Scoop& scoop, int left) {
  const float opacity = left > 0 ? 1.0F : kUsedUpOpacity;
  canvas.text(room.cut_bottom(0.55F * room.height()), grams(scoop.grams),
              {Font::strong, faded(palette::kText, opacity), ui::align::kCentre});
  if (scoop.count > 1) {
    canvas.text(room.cut_right(0.45F * room.width()), fmt::format("×{}", left),
                {Font::caption, faded(palette::kMuted, opacity), ui::align::kCentre});
  }
  draw_heap(canvas, room, scoop.material, opacity);
}

class PuzzleMode final : public SandMode {
 public:
  PuzzleMode(const SceneOptions& options, const Puzzle& puzzle, std::string idea, LevelSlot slot)
      : SandMode(options, puzzle), idea_(std::move(idea)), slot_(std::move(slot)) {
    if (options.bot && !table().can_show()) {
      search_ = std::make_unique<BackgroundSearch>(puzzle.level);
    }
  }

  void control(const Controls& controls, const ui::Screen& screen) override {
    if (controls.has(Command::hint) && !slot_.info().hint.empty()) {
      hinting_ = !hinting_;
    }
    if (controls.has(Command::toggle_bot) && !table().can_show()) {
      search_ = search_ ? nullptr : std::make_unique<BackgroundSearch>(table().puzzle().level);
    }
    unsolved_ = unsolved_ && controls.commands.empty() && controls.button.empty();
    SandMode::control(controls, screen);
    if (search_ && search_->finished()) {
      const std::optional<Puzzle> solved = std::exchange(search_, nullptr)->result();
      unsolved_ = !solved;
      if (solved) {
        table().start(*solved);
        table().show_me();
        steering().let_go();
      }
    }
  }

  [[nodiscard]] Help help() const override { return help::puzzle(); }

 private:
  [[nodiscard]] Stars stars() const { return stars_for(game().result(), table().puzzle().par); }

  void record_win(const Result& result) override {
    slot_.record({.stars = {stars().balanced, stars().within_par, stars().nothing_spilled},
                  .grams = result.grams,
                  .steps = result.steps},
                 table().bot_helped());
  }

  [[nodiscard]] Status status() const override {
    if (search_) {
      return {"Looking for a solution",
              counted(search_->moves_tried(), "move") + " tried. You can play on, or Stop."};
    }
    if (unsolved_) {
      return {"The solver found no way to three stars",
              "Its search is bounded, so there may still be one.", palette::kRed};
    }
    if (table().bot_failed()) {
      return {"The stored solution does not win this level",
              "Delete the file's [solution], and Show me will look for a new one.", palette::kRed};
    }
    Status status =
        puzzle_status(game(), beam_in_view(), table().puzzle().par, table().bot_playing());
    if (game().result() && game().balanced() && table().bot_helped()) {
      status.headline = "BALANCED with the bot's help";
      status.advice = "Retry, and do it yourself to keep the stars.";
    }
    return status;
  }

  void draw_panel(const Buttons& offer) override {
    const Canvas& canvas = offer.canvas;
    const Level& level = game().level();
    const auto scoops = static_cast<int>(level.scoops.size());
    const PuzzlePanel panel(canvas.screen(), scoops + (level.mount.notches.empty() ? 0 : 1));
    Rect heading = ui::card(canvas, panel.heading);
    ui::caption(canvas, heading, slot_.place());
    canvas.text(heading, slot_.info().title, {Font::title});
    draw_stars(canvas, panel.stars);
    draw_tools(canvas, panel);
    draw_story(canvas, panel.story);

    const bool stuck = game().supply().empty() && game().settled() && !game().result() &&
                       level.mount.notches.empty();
    offer_undo_and_show_me(offer, panel.undo_and_show_me, search_ != nullptr);
    offer(panel.retry,
          {.label = "Retry", .lit = stuck || (game().result() && table().bot_helped())},
          Command::retry);
    offer(panel.hint, {.label = hinting_ ? "Hide" : "Hint", .enabled = !slot_.info().hint.empty()},
          Command::hint);
    slot_.draw_buttons(offer, panel.levels_and_next, game().result() && !table().bot_helped());
  }

  void draw_stars(const Canvas& canvas, Rect area) {
    const std::optional<Result>& result = game().result();
    const std::optional<int> par = table().puzzle().par;
    const int poured = result ? result->grams : game().grams_poured();
    const int spilled = result ? result->spilled_grains : game().grains().spilled;
    Rect room =
        ui::card(canvas, area, glm::mix(palette::kOutline, palette::kGreen, picture().won()));
    ui::star_row(canvas, room, stars().balanced, "Balanced", clock_time(game().timer_steps()));
    ui::star_row(canvas, room, stars().within_par, "Within par",
                 par ? fmt::format("{} / {}", poured, grams(*par)) : grams(poured));
    ui::star_row(canvas, room, stars().nothing_spilled, "No spill",
                 spilled > 0 ? counted(spilled, "grain") : "");
  }

  void draw_tools(const Canvas& canvas, const PuzzlePanel& panel) {
    const std::vector<Scoop>& scoops = game().level().scoops;
    const auto count = static_cast<int>(scoops.size());
    Rect room = panel.tools;
    const Rect caption = room.cut_top(canvas.scaled(ui::kCaptionHeight));
    canvas.text(caption, count > 1 ? fmt::format("SCOOPS · KEYS 1–{}", count) : "SCOOPS",
                {Font::caption, palette::kMuted});
    canvas.text(caption, traits(scoops[scoop_in_hand()].material).title,
                {Font::caption, palette::kText, ui::align::kRight});
    for (int index = 0; index < count; ++index) {
      const int left = game().supply().left_of(index);
      const bool chosen = index == scoop_in_hand() && left > 0 && !steering().at_pivot();
      if (ui::tile(canvas, panel.tool(index), "scoop", index, chosen) && left > 0) {
        steering().hand().take_scoop(index);
      }
      draw_scoop(canvas, panel.tool(index).inset(canvas.scaled(kToolMargin)), scoops[index], left);
    }
    if (!game().level().mount.notches.empty()) {
      if (ui::tile(canvas, panel.tool(count), "scoop", count, steering().at_pivot())) {
        steering().take_pivot();
      }
      Rect inside = panel.tool(count).inset(canvas.scaled(kToolMargin));
      canvas.text(inside.cut_bottom(0.55F * inside.height()), "Pivot",
                  {Font::strong, palette::kText, ui::align::kCentre});
      canvas.text(inside, "← →", {Font::caption, palette::kMuted, ui::align::kCentre});
    }
  }

  void draw_story(const Canvas& canvas, Rect area) const {
    const std::string& text = hinting_ ? slot_.info().hint : idea_;
    if (text.empty()) {
      return;
    }
    const float width = area.width() - canvas.scaled(2.0F * ui::kPadding);
    const float wanted = canvas.paragraph_height(text, Font::body, width) +
                         canvas.scaled(ui::kCaptionHeight + 2.5F * ui::kGap);
    Rect room = ui::card(canvas, area.cut_top(std::min(area.height(), wanted)),
                         hinting_ ? palette::kAmber : palette::kOutline);
    ui::caption(canvas, room, hinting_ ? "HINT" : "THE IDEA",
                hinting_ ? palette::kAmber : palette::kMuted);
    canvas.clipped(room, [&] { canvas.paragraph(room, text, {Font::body}); });
  }

  std::string idea_;
  LevelSlot slot_;
  bool hinting_ = false;
  std::unique_ptr<BackgroundSearch> search_;  // for a level that stores no solution
  bool unsolved_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_puzzle_mode(const SceneOptions& options, const Puzzle& puzzle,
                                       std::string idea, const LevelSlot& slot) {
  return std::make_unique<PuzzleMode>(options, puzzle, std::move(idea), slot);
}

}  // namespace poise::sand
