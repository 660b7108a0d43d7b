#include "app/notice.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace poise {

bool draw_notice(const ui::Canvas& canvas, std::string_view heading, std::string_view text) {
  constexpr float kButtonWidth = 108.0F;
  const float padding = canvas.scaled(ui::kPadding);
  const float gap = canvas.scaled(ui::kGap);
  Rect stage = canvas.screen().stage.inset(padding);
  const float text_width = stage.width() - 3.0F * padding - canvas.scaled(kButtonWidth);
  const float height = canvas.paragraph_height(text, ui::Font::body, text_width) +
                       canvas.scaled(ui::kCaptionHeight) + 2.0F * gap + 1.0F;
  const Rect area = stage.cut_bottom(std::min(height, 0.5F * stage.height()));

  Rect room = ui::card(canvas, area, palette::kRed);
  Rect side = room.cut_right(canvas.scaled(kButtonWidth), padding);
  ui::caption(canvas, room, heading, palette::kRed);
  canvas.clipped(room, [&] { canvas.paragraph(room, text, {}); });
  return ui::button(canvas, side.cut_top(canvas.scaled(ui::kButtonHeight)),
                    {.label = "Close", .key = "Esc"});
}

}  // namespace poise
