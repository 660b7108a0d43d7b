#pragma once

#include <glm/vec2.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/input_error.hpp"

namespace poise::tilt {

inline constexpr int kMostCellsAcross = 48;

/// A fault in a map. Whoever read the map from a file adds the file's name and first line.
class MapError : public InputError {
 public:
  MapError(int row, const std::string& cause) : InputError(cause), row_(row) {}

  /// Counted from 0.
  [[nodiscard]] int row() const { return row_; }

 private:
  int row_;
};

/// The characters that one game's maps may use.
struct Legend {
  std::string_view floors;
  std::string_view things;
};

/// A grid drawn as text, two characters to a cell so that it looks square: the floor, then what
/// stands on it. A space or the floor's character again stands for nothing.
class TextMap {
 public:
  static constexpr char kNothing = ' ';

  /// Throws MapError.
  TextMap(std::string_view text, Legend legend);

  /// Columns and rows.
  [[nodiscard]] glm::ivec2 size() const { return size_; }
  /// Both are kNothing outside the map.
  [[nodiscard]] char floor(glm::ivec2 cell) const { return symbol(cell, 0); }
  [[nodiscard]] char thing(glm::ivec2 cell) const { return symbol(cell, 1); }

  /// In reading order.
  [[nodiscard]] std::vector<glm::ivec2> cells() const;
  /// Those on which `thing` stands.
  [[nodiscard]] std::vector<glm::ivec2> find(char thing) const;
  /// Throws MapError, calling it `name`, unless there is just one.
  [[nodiscard]] glm::ivec2 find_one(char thing, std::string_view name) const;

 private:
  [[nodiscard]] char symbol(glm::ivec2 cell, int half) const {
    const bool inside = cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
    return inside ? rows_[cell.y][2 * cell.x + half] : kNothing;
  }

  std::vector<std::string> rows_;
  glm::ivec2 size_{};
};

}  // namespace poise::tilt
