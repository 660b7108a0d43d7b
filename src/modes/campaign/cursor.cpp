#include "modes/campaign/cursor.hpp"

#include <algorithm>

#include "modes/campaign/layout.hpp"

namespace poise::campaign {
namespace {

int cards_in(const Shelf& shelf, int chapter) {
  return static_cast<int>(shelf.chapters()[chapter].cards.size());
}

int first_on_sheet(const Shelf& shelf, Place place) {
  return place.card - place.card % Grid(cards_in(shelf, place.chapter)).per_sheet();
}

/// The card at a column and row of the sheet that `place` is on, or the nearest that exists.
Place on_sheet(const Shelf& shelf, Place place, glm::ivec2 cell) {
  const int cards = cards_in(shelf, place.chapter);
  const Grid grid(cards);
  cell = glm::clamp(cell, {0, 0}, {grid.columns - 1, kRows - 1});
  const int card = first_on_sheet(shelf, place) + cell.y * grid.columns + cell.x;
  return {place.chapter, std::max(std::min(card, cards - 1), 0)};
}

}  // namespace

Place turned(const Shelf& shelf, Place cursor, int way) {
  const int cards = cards_in(shelf, cursor.chapter);
  const int card = first_on_sheet(shelf, cursor) + way * Grid(cards).per_sheet();
  if (card >= 0 && card < cards) {
    return {cursor.chapter, card};
  }
  const int chapter = cursor.chapter + way;
  if (chapter < 0 || chapter >= std::ssize(shelf.chapters())) {
    return cursor;
  }
  return {chapter, way > 0 ? 0 : first_on_sheet(shelf, {chapter, cards_in(shelf, chapter) - 1})};
}

Place nudged(const Shelf& shelf, Place cursor, glm::ivec2 way) {
  const int cards = cards_in(shelf, cursor.chapter);
  const int columns = Grid(cards).columns;
  const glm::ivec2 cell = glm::ivec2(cursor.card % columns, cursor.card / columns % kRows) + way;
  if (cell.x >= 0 && cell.x < columns && (way.x <= 0 || cursor.card + 1 < cards)) {
    return on_sheet(shelf, cursor, cell);
  }
  const Place sheet = turned(shelf, cursor, way.x);
  const int far_column = Grid(cards_in(shelf, sheet.chapter)).columns - 1;
  return sheet == cursor ? cursor : on_sheet(shelf, sheet, {way.x > 0 ? 0 : far_column, cell.y});
}

}  // namespace poise::campaign
