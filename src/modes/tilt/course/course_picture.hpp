#pragma once

#include "modes/tilt/board/board_picture.hpp"
#include "modes/tilt/course/chase.hpp"
#include "modes/tilt/course/fittings.hpp"
#include "sim/tilt/course/ghost.hpp"

namespace poise::tilt {

/// Draws a run of one course.
class CoursePicture {
 public:
  explicit CoursePicture(const Course& course);

  /// Takes in the step that the run has just made.
  void note(const Run& run);
  /// For a run that has not started.
  void restart(const Run& run);

  /// `ghost` may be null.
  void draw(const Run& run, const Ghost* ghost, Rect area, const Frame& frame);

  /// Where a point of the board was last drawn.
  [[nodiscard]] std::optional<glm::vec2> to_window(glm::vec3 point) const {
    return chase_.camera().to_window(stage_.to_world(point));
  }

 private:
  void mark(const Event& event);
  void add_ghost(const Ghost& ghost, double steps, bool with_trail);

  Stage stage_;
  BoardPicture board_;
  Fittings fittings_;
  gfx::Sprites bubbles_ = gfx::Sprites::bubbles();
  Chase chase_;
  Moment before_;
  Moment latest_;
};

}  // namespace poise::tilt
