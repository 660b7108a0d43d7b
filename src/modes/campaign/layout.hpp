#pragma once

#include "ui/screen.hpp"

namespace poise::campaign {

inline constexpr int kRows = 2;

/// How a chapter's cards are dealt onto sheets of kRows rows.
struct Grid {
  explicit Grid(int cards) : columns(cards <= 3 * kRows ? 3 : 4) {}

  [[nodiscard]] int per_sheet() const { return columns * kRows; }

  int columns;
};

/// Where the picker's parts are, in window points.
struct Layout {
  explicit Layout(const ui::Screen& screen);

  [[nodiscard]] Rect tab(int chapter, int chapters) const;
  [[nodiscard]] Rect card(int index, Grid grid) const;

  float gap;
  Rect tabs, cards, advice, earlier, later;
};

}  // namespace poise::campaign
