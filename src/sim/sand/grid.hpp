#pragma once

#include <algorithm>
#include <glm/vec2.hpp>

namespace poise::sand {

/// A row of columns, mirrored about x = 0. Its cell coordinates count column widths:
/// x is whole at each column's centre, and y is the height above `ground`.
struct Grid {
  int columns = 0;
  float pitch = 0.0F;   // a column's width in world units
  float ground = 0.0F;  // y of the bare surface in the grid's frame

  [[nodiscard]] int last() const { return columns - 1; }
  [[nodiscard]] float middle() const { return 0.5F * static_cast<float>(last()); }

  [[nodiscard]] glm::vec2 to_cell(glm::vec2 point) const {
    return {point.x / pitch + middle(), (point.y - ground) / pitch};
  }
  [[nodiscard]] glm::vec2 to_point(glm::vec2 cell) const {
    return {(cell.x - middle()) * pitch, cell.y * pitch + ground};
  }

  /// The column at a cell's x, or the nearest one.
  [[nodiscard]] int column_at(float cell_x) const {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): negative values are clamped away
    return std::clamp(static_cast<int>(cell_x + 0.5F), 0, last());
  }
  [[nodiscard]] int column_under(float x) const { return column_at(x / pitch + middle()); }
  [[nodiscard]] float x_of(int column) const {
    return (static_cast<float>(column) - middle()) * pitch;
  }

  /// Signed distance from x = 0 in half columns: whole, so torque can be summed exactly.
  [[nodiscard]] int arm_of(int column) const { return 2 * column - last(); }
};

inline int columns_across(float width, float pitch) { return static_cast<int>(width / pitch); }

}  // namespace poise::sand
