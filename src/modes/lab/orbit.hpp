#pragma once

#include "modes/lab/experiment.hpp"

namespace poise::lab {

/// How far the player has turned and zoomed the camera from an experiment's own view.
class Orbit {
 public:
  explicit Orbit(float zoom = 1.0F) : zoom_(zoom), wanted_zoom_(zoom) {}

  /// The secondary button or the direction keys turn it, and the wheel zooms.
  void follow(const Controls& controls, Rect picture, float scale);
  /// Moves on by `seconds`, within what the experiment allows.
  void advance(const Experiment& experiment, Rect picture, float seconds);

  [[nodiscard]] gfx::Camera camera(const Experiment& experiment, Rect picture) const;

 private:
  glm::vec2 turn_{};     // yaw and pitch, rad
  glm::vec2 turning_{};  // rad/s
  float zoom_;           // times the distance
  float wanted_zoom_;
};

}  // namespace poise::lab
