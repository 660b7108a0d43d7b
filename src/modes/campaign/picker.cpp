#include "modes/campaign/picker.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "modes/campaign/cursor.hpp"
#include "modes/campaign/layout.hpp"
#include "ui/stars.hpp"
#include "ui/touch.hpp"
#include "ui/widgets.hpp"

namespace poise::campaign {
namespace {

using ui::Canvas;
using ui::Font;

constexpr float kTitleHeight = 26.0F;
constexpr float kStarsHeight = 18.0F;
constexpr float kGaugeHeight = 5.0F;
constexpr float kPreviewCorner = 6.0F;
constexpr float kCursorCorner = 10.0F;

std::string describe(const store::Record& best) {
  std::vector<std::string> parts;
  if (best.grams) {
    parts.push_back(grouped(*best.grams) + " g");
  }
  if (best.steps) {
    parts.push_back(clock_time(*best.steps));
  }
  if (best.coins) {
    parts.push_back(counted(*best.coins, "coin"));
  }
  return fmt::to_string(fmt::join(parts, " · "));
}

void draw_tally(const Canvas& canvas, Rect row, const Chapter& chapter,
                const store::Progress& progress) {
  int earned = 0;
  for (const Card& card : chapter.cards) {
    earned += store::count_of(progress.best(card.level->info.key).stars);
  }
  const auto all = static_cast<int>(chapter.cards.size() * store::Stars().size());
  const std::string tally = fmt::format("{}/{}", earned, all);
  const float gap = canvas.scaled(ui::kGap);
  canvas.text(row.cut_right(canvas.text_width(tally, Font::caption), gap), tally,
              {Font::caption, earned == all ? palette::kAmber : palette::kMuted});
  ui::gauge(canvas, Rect::around(row.centre(), {row.width(), canvas.scaled(kGaugeHeight)}), 0.0F,
            static_cast<float>(earned) / static_cast<float>(all), palette::kAmber);
}

void draw_tabs(const Canvas& canvas, const Layout& layout, const Shelf& shelf,
               const store::Progress& progress, Place& cursor) {
  const auto count = static_cast<int>(shelf.chapters().size());
  for (int index = 0; index < count; ++index) {
    const Chapter& chapter = shelf.chapters()[index];
    const Rect tab = layout.tab(index, count);
    const ui::Touch hand = ui::touch(tab, "chapter", index);
    const bool open = index == cursor.chapter;
    const Color edge = glm::mix(palette::kOutline, palette::kSlate, 0.5F * hand.glow);
    Rect room = ui::card(canvas, tab, open ? palette::kCyan : edge);
    canvas.text(room.cut_top(canvas.scaled(ui::kRowHeight)), chapter.title,
                {Font::strong, open ? palette::kCyan : palette::kText});
    if (shelf.is_own(index)) {
      canvas.text(room, counted(static_cast<int>(chapter.cards.size()), "file"),
                  {Font::caption, palette::kMuted});
    } else {
      draw_tally(canvas, room, chapter, progress);
    }
    if (hand.clicked) {
      cursor = {index, 0};
    }
  }
}

void draw_level(const Canvas& canvas, Rect room, const Level& level, int number,
                const store::Record& best) {
  const float gap = canvas.scaled(ui::kGap);
  room.cut_top(0.5F * gap);
  Rect result = room.cut_bottom(canvas.scaled(ui::kRowHeight));
  Rect heading = room.cut_bottom(canvas.scaled(kTitleHeight), 0.5F * gap);
  canvas.fill(room, palette::kGround, canvas.scaled(kPreviewCorner));
  canvas.clipped(room, [&] { level.paint_preview(canvas, room.inset(0.5F * gap)); });

  const std::string label = std::to_string(number);
  canvas.text(heading.cut_left(canvas.text_width(label, Font::strong), gap), label,
              {Font::strong, palette::kMuted});
  canvas.text(heading, level.info.title, {Font::strong});
  ui::stars(canvas, result.cut_left(canvas.scaled(ui::kStarsWidth * kStarsHeight), gap),
            best.stars);
  canvas.text(result, describe(best), {Font::small, palette::kMuted, ui::align::kRight});
}

void draw_failure(const Canvas& canvas, Rect room, const Card& card) {
  ui::caption(canvas, room, "CANNOT BE PLAYED", palette::kRed);
  canvas.text(room.cut_top(canvas.scaled(kTitleHeight)), card.file.filename().string(),
              {Font::strong});
  std::string_view error = card.error;  // less the folder, which the footer names
  if (const std::string folder = (card.file.parent_path() / "").string();
      error.starts_with(folder)) {
    error.remove_prefix(folder.size());
  }
  canvas.clipped(room, [&] { canvas.paragraph(room, error, {Font::body, palette::kMuted}); });
}

void draw_sheet(const Canvas& canvas, const Layout& layout, const Chapter& chapter,
                const store::Progress& progress, Place& cursor, std::vector<Command>& pressed) {
  const auto count = static_cast<int>(chapter.cards.size());
  const Grid grid(count);
  const int first = cursor.card - cursor.card % grid.per_sheet();
  for (int index = first; index < std::min(count, first + grid.per_sheet()); ++index) {
    const Rect area = layout.card(index, grid);
    const ui::Touch hand = ui::touch(area, "card", index);
    if (hand.clicked || hand.moved_over) {
      cursor.card = index;
    }
    if (hand.clicked) {
      pressed.push_back(Command::next);
    }
    const Rect room = ui::card(canvas, area);
    if (const Card& card = chapter.cards[index]; card.level) {
      draw_level(canvas, room, *card.level, index + 1, progress.best(card.level->info.key));
    } else {
      draw_failure(canvas, room, card);
    }
  }
  if (count > 0) {
    canvas.outline(layout.card(cursor.card, grid), palette::kCyan, canvas.scaled(kCursorCorner),
                   canvas.scaled(2.0F));
  }
}

void draw_footer(const Canvas& canvas, const Layout& layout, const Shelf& shelf, Place& cursor) {
  canvas.text(
      layout.advice,
      shelf.is_own(cursor.chapter)
          ? "Your folder: " + shelf.own_folder().string()
          : canvas.with_keys(
                "Click a level, or choose with {move} and press {action}. Play in any order."),
      {Font::small, palette::kMuted});
  const auto offer = [&](Rect area, const char* label, int way) {
    const Place sheet = turned(shelf, cursor, way);
    if (ui::button(canvas, area, {.label = label, .enabled = sheet != cursor})) {
      cursor = sheet;
    }
  };
  offer(layout.earlier, "←", -1);
  offer(layout.later, "→", 1);
}

}  // namespace

void draw_picker(const Canvas& canvas, const Shelf& shelf, const store::Progress& progress,
                 Place& cursor, std::vector<Command>& pressed) {
  const Layout layout(canvas.screen());
  draw_tabs(canvas, layout, shelf, progress, cursor);
  const Chapter& chapter = shelf.chapters()[cursor.chapter];
  draw_sheet(canvas, layout, chapter, progress, cursor, pressed);
  if (chapter.cards.empty()) {
    const glm::vec2 size{layout.cards.width(), canvas.scaled(ui::kBannerHeight)};
    ui::banner(canvas, Rect::around(layout.cards.centre(), size), "No levels of your own yet",
               "Put a .toml level in the folder below, or drop one on this window.",
               palette::kText);
  }
  draw_footer(canvas, layout, shelf, cursor);
}

}  // namespace poise::campaign
