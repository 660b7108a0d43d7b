#include "sim/tilt/board/text_map.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace poise::tilt {
namespace {

std::string quoted(char symbol) {
  return symbol > ' ' && symbol <= '~' ? fmt::format("'{}'", symbol)
                                       : "a tab or other special character";
}

/// Returns the row in whole cells, with kNothing wherever nothing stands.
std::string checked_row(std::string_view line, int row, Legend legend) {
  std::string cells(line.substr(0, line.find_last_not_of(" \r") + 1));
  cells.resize(cells.size() + cells.size() % 2, TextMap::kNothing);
  if (row >= kMostCellsAcross || std::ssize(cells) / 2 > kMostCellsAcross) {
    throw MapError(row, fmt::format("a map is at most {0} by {0} cells", kMostCellsAcross));
  }
  for (std::size_t column = 0; column < cells.size(); column += 2) {
    const char floor = cells[column];
    char& thing = cells[column + 1];
    thing = thing == floor ? TextMap::kNothing : thing;
    if (floor != TextMap::kNothing && legend.floors.find(floor) == std::string_view::npos) {
      throw MapError(row, fmt::format("column {} has {} where a floor belongs, one of {}",
                                      column + 1, quoted(floor), legend.floors));
    }
    if (thing != TextMap::kNothing && legend.things.find(thing) == std::string_view::npos) {
      throw MapError(row,
                     fmt::format("column {} has {} where the floor again belongs, or one of {}",
                                 column + 2, quoted(thing), legend.things));
    }
  }
  return cells;
}

}  // namespace

TextMap::TextMap(std::string_view text, Legend legend) {
  text = text.substr(0, text.find_last_not_of(" \r\n") + 1);
  if (text.empty()) {
    throw MapError(0, "the map is empty");
  }
  for (std::size_t start = 0; start < text.size(); ++size_.y) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    rows_.push_back(checked_row(text.substr(start, end - start), size_.y, legend));
    size_.x = std::max(size_.x, static_cast<int>(rows_.back().size() / 2));
    start = end + 1;
  }
  for (std::string& row : rows_) {
    row.resize(2 * static_cast<std::size_t>(size_.x), kNothing);
  }
}

std::vector<glm::ivec2> TextMap::cells() const {
  std::vector<glm::ivec2> all;
  for (int row = 0; row < size_.y; ++row) {
    for (int column = 0; column < size_.x; ++column) {
      all.emplace_back(column, row);
    }
  }
  return all;
}

std::vector<glm::ivec2> TextMap::find(char thing) const {
  std::vector<glm::ivec2> found = cells();
  std::erase_if(found, [&](glm::ivec2 cell) { return this->thing(cell) != thing; });
  return found;
}

glm::ivec2 TextMap::find_one(char thing, std::string_view name) const {
  const std::vector<glm::ivec2> cells = find(thing);
  if (cells.size() != 1) {
    throw MapError(cells.empty() ? 0 : cells[1].y,
                   fmt::format("the map needs one {} ({}), and has {}", name, thing, cells.size()));
  }
  return cells.front();
}

}  // namespace poise::tilt
