#pragma once

#include "modes/drag.hpp"
#include "sim/tilt/platform.hpp"
#include "ui/canvas.hpp"

namespace poise::tilt {

/// Turns keys, a drag and a stick into one Input per step. Keys win over a drag, and a drag over a
/// stick, so a pad that nobody holds never gets in the way.
class Hand {
 public:
  static constexpr float kFullDrag = 130.0F;  // points at scale 1

  /// `initial` holds until the player first steers.
  explicit Hand(Input initial = {}) : analogue_(initial.tilt) {}

  void follow(const Controls& controls, Rect playfield, float scale);
  void let_go() { *this = Hand(); }
  Input next_input();

  [[nodiscard]] const Drag& drag() const { return drag_; }

 private:
  Drag drag_;
  glm::dvec2 analogue_;
  bool steered_ = false;
  glm::vec2 keys_{};
  glm::vec2 unspent_keys_{};  // a tap may come and go between two steps
  glm::dvec2 key_tilt_{};
  double sensitivity_ = 1.0;
};

/// The ring of full tilt round the point where a drag began.
void draw_drag(const ui::Canvas& canvas, const Drag& drag);

}  // namespace poise::tilt
