#include "app/notices.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace poise {
namespace {

constexpr float kStripHeight = 108.0F;
constexpr float kButtonWidth = 92.0F;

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

void Notices::draw(const ui::Canvas& canvas) {
  if (!showing()) {
    return;
  }
  const ui::Screen& screen = canvas.screen();
  const float padding = canvas.scaled(ui::kPadding);
  const Rect area{{padding, screen.stage.max.y}, {screen.stage.max.x, screen.size.y - padding}};
  Rect room = ui::card(canvas, area, palette::kRed);
  Rect side = room.cut_right(canvas.scaled(kButtonWidth), padding);
  const bool of_level = !about_level_.empty();
  ui::caption(canvas, room, of_level ? "THE LEVEL DID NOT LOAD" : "SAVING", palette::kRed);
  canvas.clipped(
      room, [&] { canvas.paragraph(room, of_level ? about_level_ : about_saving_.front(), {}); });
  if (ui::button(canvas, side.cut_top(canvas.scaled(ui::kButtonHeight)),
                 {.label = "Close", .key = "Esc"})) {
    dismiss();
  }
}

}  // namespace poise
