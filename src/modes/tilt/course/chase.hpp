#pragma once

#include <glm/mat4x4.hpp>

#include "gfx/camera.hpp"
#include "sim/tilt/course/run.hpp"

namespace poise::tilt {

/// The camera of a course. It shows the whole board if the ball is then large enough to see, and
/// otherwise slides along it, ahead of the ball. It never turns, so the keys keep their meaning.
class Chase {
 public:
  /// `ball` is the run's as drawn, `area` the playfield and `scale` the UI's. While the ball is
  /// falling it pans to where that will come back; at all other times the ball is in view, even
  /// straight after a jump.
  void follow(const Run& run, const Ball& ball, Rect area, float scale, float seconds);

  [[nodiscard]] const gfx::Camera& camera() const { return camera_; }
  /// Tilts the board about the middle of the view, by less than its slope: the far end of a large
  /// board would swing too wildly.
  [[nodiscard]] glm::mat4 board_to_world(const Platform& platform) const;

 private:
  glm::vec3 focus_{};
  gfx::Camera camera_;
};

}  // namespace poise::tilt
