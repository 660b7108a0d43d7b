#pragma once

#include <span>

#include "modes/controls.hpp"
#include "ui/canvas.hpp"

namespace poise {

/// A pointer for the keys and for a pad. Modes and widgets cannot tell it from the mouse, so
/// whatever can be clicked or dragged is within their reach.
class SteeredPointer {
 public:
  /// While it is out, turns directions into its movement, the action key into its button, and the
  /// keys that change mode into hops between `widgets`. The mouse puts it away.
  void follow(Controls& controls, const ui::Screen& screen, std::span<const Rect> widgets,
              float seconds);
  void put_away() { out_ = down_ = false; }
  [[nodiscard]] bool out() const { return out_; }
  [[nodiscard]] glm::vec2 place() const { return place_; }

  void draw(const ui::Canvas& canvas) const;

 private:
  void glide(const Controls& controls, float scale, float seconds);
  void hop(std::span<const Rect> widgets, int way);

  bool out_ = false;
  bool down_ = false;
  glm::vec2 place_{};  // in window points
  std::optional<glm::vec2> mouse_;
  float seconds_gliding_ = 0.0F;
};

}  // namespace poise
