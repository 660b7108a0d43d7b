#include "app/notices.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace poise {
namespace {

constexpr float kStripHeight = 108.0F;
constexpr float kButtonWidth = 104.0F;
constexpr float kMentionSeconds = 4.0F;
constexpr float kMentionFadeSeconds = 0.4F;

}  // namespace

void Notices::add_about_saving(std::string text) {
  if (std::ranges::find(about_saving_, text) == about_saving_.end()) {
    about_saving_.push_back(std::move(text));
  }
}

void Notices::dismiss() {
  if (about_level_.empty()) {
    about_saving_.erase(about_saving_.begin());
  }
  about_level_.clear();
}

ui::Screen Notices::make_room(ui::Screen screen) const {
  screen.stage.cut_bottom(showing() ? kStripHeight * screen.scale : 0.0F);
  return screen;
}

void Notices::mention(std::string text) {
  mention_ = std::move(text);
  mention_seconds_left_ = mention_.empty() ? 0.0F : kMentionSeconds;
}

void Notices::draw_mention(const ui::Canvas& canvas) const {
  const float opacity = std::min(mention_seconds_left_ / kMentionFadeSeconds, 1.0F);
  const float padding = canvas.scaled(ui::kPadding);
  Rect room = canvas.screen().stage.inset(2.0F * padding);
  room.cut_top(canvas.scaled(ui::kBannerHeight));  // below that, every scene has empty air
  const Rect row = room.cut_top(canvas.scaled(ui::kButtonHeight));
  const float width = canvas.text_width(mention_, ui::Font::body) + 3.0F * padding;
  const Rect pill = Rect::around(row.centre(), {std::min(width, row.width()), row.height()});
  canvas.fill(pill, faded(palette::kControl, opacity), 0.5F * pill.height());
  canvas.outline(pill, faded(palette::kCyan, opacity), 0.5F * pill.height());
  canvas.text(pill.inset({padding, 0.0F}), mention_,
              {ui::Font::body, faded(palette::kText, opacity), ui::align::kCentre});
}

void Notices::draw(const ui::Canvas& canvas, float seconds) {
  if (mention_seconds_left_ > 0.0F) {
    draw_mention(canvas);
    mention_seconds_left_ -= std::min(seconds, kMentionFadeSeconds);  // a screenshot stalls a frame
  }
  if (!showing()) {
    return;
  }
  const ui::Screen& screen = canvas.screen();
  const float padding = canvas.scaled(ui::kPadding);
  const Rect area{{padding, screen.stage.max.y}, {screen.stage.max.x, screen.size.y - padding}};
  Rect room = ui::card(canvas, area, palette::kRed);
  Rect side = room.cut_right(canvas.scaled(kButtonWidth), padding);
  const bool of_level = !about_level_.empty();
  ui::caption(canvas, room, of_level ? "THE LEVEL DID NOT LOAD" : "YOUR FILES", palette::kRed);
  canvas.clipped(
      room, [&] { canvas.paragraph(room, of_level ? about_level_ : about_saving_.front(), {}); });
  if (ui::button(canvas, side.cut_top(canvas.scaled(ui::kButtonHeight)),
                 {.label = "Close", .key = canvas.with_keys("{menu}")})) {
    dismiss();
  }
}

}  // namespace poise
