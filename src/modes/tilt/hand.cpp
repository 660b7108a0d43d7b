#include "modes/tilt/hand.hpp"

#include <utility>

namespace poise::tilt {
namespace {

// Shares of full tilt per step. Keys build up gently, so that a tap is a nudge, and let go quickly.
constexpr double kKeyRise = 1.0 / 14.0;
constexpr double kKeyFall = 1.0 / 6.0;

}  // namespace

void Hand::follow(const Controls& controls, Rect playfield, float scale) {
  drag_.follow(controls, playfield);
  keys_ = controls.arrows;
  sensitivity_ = double{controls.sensitivity};
  if (keys_ != glm::vec2(0.0F)) {
    unspent_keys_ = keys_;
  }
  const glm::vec2 analogue =
      drag_.held() ? (drag_.now() - drag_.start()) / (kFullDrag * scale) : controls.stick;
  steered_ = steered_ || analogue != glm::vec2(0.0F) || keys_ != glm::vec2(0.0F);
  if (steered_) {
    analogue_ = at_most(glm::dvec2(analogue), 1.0);
  }
}

Input Hand::next_input() {
  const glm::vec2 keys = std::exchange(unspent_keys_, {});
  const glm::dvec2 target = at_most(glm::dvec2(keys != glm::vec2(0.0F) ? keys : keys_), 1.0);
  const bool easing_off = glm::dot(target - key_tilt_, key_tilt_) < 0.0;
  key_tilt_ += at_most(target - key_tilt_, easing_off ? kKeyFall : sensitivity_ * kKeyRise);
  return {key_tilt_ != glm::dvec2(0.0) ? key_tilt_ : analogue_};
}

void draw_drag(const ui::Canvas& canvas, const Drag& drag) {
  const float reach = canvas.scaled(Hand::kFullDrag);
  const glm::vec2 knob = drag.start() + at_most(drag.now() - drag.start(), reach);
  canvas.ring(drag.start(), reach, canvas.scaled(1.5F), faded(palette::kText, 0.2F));
  canvas.line(drag.start(), knob, canvas.scaled(2.0F), faded(palette::kText, 0.35F));
  canvas.disc(knob, canvas.scaled(7.0F), faded(palette::kText, 0.6F));
}

}  // namespace poise::tilt
