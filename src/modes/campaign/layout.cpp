#include "modes/campaign/layout.hpp"

#include <algorithm>

#include "ui/widgets.hpp"

namespace poise::campaign {
namespace {

constexpr float kMargin = 18.0F;
constexpr float kTabHeight = 54.0F;
constexpr float kTurnButtonWidth = 44.0F;
constexpr float kTallestCard = 1.25F;  // times its width

}  // namespace

Layout::Layout(const ui::Screen& screen) : gap(ui::kPadding * screen.scale) {
  const float scale = screen.scale;
  Rect room = Rect{screen.stage.min, {screen.size.x, screen.stage.max.y}}.inset(kMargin * scale);
  tabs = room.cut_top(kTabHeight * scale, gap);
  advice = room.cut_bottom(ui::kButtonHeight * scale, gap);
  later = advice.cut_right(kTurnButtonWidth * scale, ui::kGap * scale);
  earlier = advice.cut_right(kTurnButtonWidth * scale, gap);
  cards = room;
}

Rect Layout::tab(int chapter, int chapters) const {
  return tabs.column(chapter, chapters, 0.5F * gap);
}

Rect Layout::card(int index, Grid grid) const {
  index %= grid.per_sheet();
  Rect column = cards.column(index % grid.columns, grid.columns, gap);
  const float height =
      std::min((cards.height() + gap) / kRows - gap, kTallestCard * column.width());
  const int row = index / grid.columns;
  column.cut_top(static_cast<float>(row) * (height + gap));
  return column.cut_top(height);
}

}  // namespace poise::campaign
