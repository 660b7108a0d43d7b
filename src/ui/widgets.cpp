#include "ui/widgets.hpp"

#include <algorithm>

#include "ui/touch.hpp"

namespace poise::ui {
namespace {

constexpr float kCardCorner = 10.0F;
constexpr float kControlCorner = 8.0F;
constexpr float kOutcomeHeight = 44.0F;
constexpr float kHoverBrightening = 0.1F;
constexpr float kTrackMargin = 3.0F;
constexpr float kChoiceHeight = 26.0F;

int rows_for(int choices, int per_row) { return (choices + per_row - 1) / per_row; }

Color brightened(Color color, float glow) {
  return glm::mix(color, palette::kWhite, kHoverBrightening * glow);
}

}  // namespace

Rect card(const Canvas& canvas, Rect area, Color outline) {
  canvas.fill(area, palette::kCard, canvas.scaled(kCardCorner));
  canvas.outline(area, outline, canvas.scaled(kCardCorner));
  return area.inset(glm::vec2(canvas.scaled(kPadding), canvas.scaled(kGap)));
}

void picture_frame(const Canvas& canvas, Rect area) {
  const float corner = canvas.scaled(kCardCorner);
  const float mat = std::round(0.3F * corner);  // just covers what a square corner sticks out by
  canvas.outline(area.inset(-mat), palette::kGround, corner + mat, 2.0F * mat);
  canvas.outline(area, palette::kOutline, corner);
}

void shade(const Canvas& canvas, Rect area) {
  canvas.fill(area, faded(palette::kGround, 0.6F), canvas.scaled(kControlCorner));
}

void tag(const Canvas& canvas, Rect row, std::string_view text, const TextStyle& style) {
  const float margin = canvas.scaled(kGap);
  row = row.cut_left(
      std::min(row.width(), canvas.text_width(text, style.font) + 2.0F * margin + 1.0F));
  shade(canvas, row);
  canvas.text(row.inset({margin, 0.0F}), text, style);
}

void caption(const Canvas& canvas, Rect& room, std::string_view text, Color color) {
  canvas.text(room.cut_top(canvas.scaled(kCaptionHeight)), text, {Font::caption, color});
}

void value_row(const Canvas& canvas, Rect& room, std::string_view label, std::string_view value,
               Color color) {
  Rect row = room.cut_top(canvas.scaled(kRowHeight));
  canvas.text(row.cut_left(canvas.text_width(label, Font::body), canvas.scaled(kGap)), label,
              {Font::body, palette::kMuted});
  canvas.text(row, value, {Font::strong, color, align::kRight});
}

void outcome(const Canvas& canvas, Rect& room, std::string_view score, std::string_view verdict,
             Color score_color, Color verdict_color) {
  const Rect row = room.cut_top(canvas.scaled(kOutcomeHeight));
  canvas.text(row.column(0, 2), score, {Font::figure, score_color});
  canvas.text(row.column(1, 2), verdict, {Font::strong, verdict_color, align::kRight});
}

void figures(const Canvas& canvas, Rect area, std::span<const Figure> entries) {
  const Rect inside = card(canvas, area);
  const auto count = static_cast<int>(entries.size());
  for (int index = 0; index < count; ++index) {
    Rect cell = inside.column(index, count, canvas.scaled(kPadding));
    caption(canvas, cell, entries[index].caption);
    canvas.text(cell, entries[index].value, {Font::title, entries[index].color});
  }
}

void instructions(const Canvas& canvas, Rect area, std::span<const char* const> steps) {
  Rect room = card(canvas, area);
  caption(canvas, room, "HOW TO PLAY");
  const float pitch = room.height() / static_cast<float>(steps.size());
  int number = 0;
  for (const char* const step : steps) {
    Rect row = room.cut_top(pitch);
    row.cut_top(canvas.scaled(kGap - 1.0F));
    const Rect badge = row.cut_left(canvas.scaled(kCaptionHeight), canvas.scaled(kGap))
                           .cut_top(canvas.scaled(kCaptionHeight));
    canvas.disc(badge.centre(), 0.5F * badge.width(), faded(palette::kCyan, 0.16F));
    canvas.text(badge, std::to_string(++number), {Font::caption, palette::kCyan, align::kCentre});
    canvas.paragraph(row, canvas.with_keys(step), {Font::small});
  }
}

void banner(const Canvas& canvas, Rect area, std::string_view headline, std::string_view advice,
            Color color) {
  area = area.inset(glm::vec2(0.0F, canvas.scaled(0.5F * kGap)));
  canvas.text(area.cut_bottom(canvas.scaled(kRowHeight)), advice,
              {Font::body, palette::kMuted, align::kCentre});
  canvas.text(area, headline, {Font::title, color, align::kCentre});
}

void gauge(const Canvas& canvas, Rect area, float from, float to, Color color) {
  const float corner = 0.5F * area.height();
  canvas.fill(area, palette::kControl, corner);
  if (to > from) {
    canvas.fill({area.at({from, 0.0F}), area.at({to, 1.0F})}, color, corner);
  }
}

bool button(const Canvas& canvas, Rect area, const Button& button) {
  const Touch hand = touch(area, button.label);
  const float opacity = button.enabled ? 1.0F : 0.45F;
  const Color face = button.lit ? palette::kCyan : palette::kControl;
  const Color ink = button.lit ? palette::kGround : palette::kText;
  canvas.fill(area, faded(brightened(face, button.enabled ? hand.glow : 0.0F), opacity),
              canvas.scaled(kControlCorner));

  Rect inside = area.inset(glm::vec2(canvas.scaled(button.key.empty() ? kGap : kPadding), 0.0F));
  canvas.text(inside.cut_right(canvas.text_width(button.key, Font::caption)), button.key,
              {Font::caption, faded(ink, 0.6F * opacity), align::kRight});
  canvas.text(
      inside, button.label,
      {Font::strong, faded(ink, opacity), button.key.empty() ? align::kCentre : align::kLeft});
  return hand.clicked && button.enabled;
}

bool tile(const Canvas& canvas, Rect area, const char* id, int index, bool chosen) {
  const Touch hand = touch(area, id, index);
  const float corner = canvas.scaled(kControlCorner);
  const Color face = chosen ? glm::mix(palette::kCard, palette::kCyan, 0.16F) : palette::kCard;
  canvas.fill(area, brightened(face, 0.5F * hand.glow), corner);
  canvas.outline(area, chosen ? palette::kCyan : palette::kOutline, corner,
                 chosen ? canvas.scaled(2.0F) : 1.0F);
  return hand.clicked;
}

float selector_height(int choices) {
  return 2.0F * kTrackMargin +
         kChoiceHeight * static_cast<float>(rows_for(choices, kChoicesPerRow));
}

std::optional<int> selector(const Canvas& canvas, Rect area, const char* id,
                            std::span<const std::string> labels, int current, int per_row) {
  canvas.fill(area, palette::kCard, canvas.scaled(kControlCorner));
  canvas.outline(area, palette::kOutline, canvas.scaled(kControlCorner));
  const Rect track = area.inset(canvas.scaled(kTrackMargin));
  const auto count = static_cast<int>(labels.size());
  std::optional<int> picked;
  for (int index = 0; index < count; ++index) {
    const int row = index / per_row;
    const glm::vec2 rows = glm::vec2(row, row + 1) / static_cast<float>(rows_for(count, per_row));
    const Rect cell = Rect{track.at({0.0F, rows.x}), track.at({1.0F, rows.y})}.column(
        index % per_row, std::min(per_row, count - row * per_row));
    const Touch hand = touch(cell, id, index);
    const bool chosen = index == current;
    const Color face =
        chosen ? faded(palette::kCyan, 0.18F) : faded(palette::kControl, 0.5F * hand.glow);
    canvas.fill(cell, face, canvas.scaled(kControlCorner - kTrackMargin));
    canvas.text(cell.inset(canvas.scaled(kTrackMargin)), labels[index],
                {Font::strong, chosen ? palette::kCyan : palette::kMuted, align::kCentre});
    if (hand.clicked) {
      picked = index;
    }
  }
  return picked;
}

}  // namespace poise::ui
