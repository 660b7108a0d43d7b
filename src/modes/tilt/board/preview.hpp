#pragma once

#include "sim/tilt/board/board.hpp"
#include "ui/canvas.hpp"

namespace poise::tilt {

/// A small plan of a board, as large as fits in an area.
class Preview {
 public:
  /// Draws the floors, rails, bumpers, start, goal and coins. A game may then add its own things.
  Preview(const ui::Canvas& canvas, Rect area, const Board& board);

  /// Lengths are the board's.
  void disc(glm::dvec2 place, double radius, Color color) const;
  void ring(glm::dvec2 place, double radius, Color color) const;
  void line(const Segment& line, double width, Color color) const;

 private:
  [[nodiscard]] glm::vec2 at(glm::dvec2 place) const { return centre_ + glm::vec2(place * scale_); }
  /// Never so thin as to vanish.
  [[nodiscard]] float length(double length) const;

  const ui::Canvas& canvas_;
  glm::vec2 centre_;
  double scale_;
};

}  // namespace poise::tilt
