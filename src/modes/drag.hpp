#pragma once

#include <glm/geometric.hpp>

#include "core/rect.hpp"
#include "modes/controls.hpp"

namespace poise {

/// Follows the primary button from a press inside an area until its release anywhere.
class Drag {
 public:
  void follow(const Controls& controls, Rect area) {
    began_ = false;
    ended_ = false;
    for (const auto& [down, pointer] : controls.button) {
      if (down && area.contains(pointer)) {
        start_ = pointer;
        held_ = began_ = true;
      } else if (!down && held_) {
        held_ = false;
        ended_ = true;
      }
      now_ = pointer;
    }
    if (held_ && controls.pointer) {
      now_ = *controls.pointer;
    }
  }

  void let_go() { held_ = false; }

  [[nodiscard]] bool held() const { return held_; }
  /// In the last frame. A quick click does both.
  [[nodiscard]] bool began() const { return began_; }
  [[nodiscard]] bool ended() const { return ended_; }
  /// Whether the pointer has stayed so near to where it was pressed that this is a click.
  [[nodiscard]] bool still() const { return glm::distance(start_, now_) < kClickSlack; }
  [[nodiscard]] glm::vec2 start() const { return start_; }
  [[nodiscard]] glm::vec2 now() const { return now_; }

 private:
  static constexpr float kClickSlack = 5.0F;  // points

  bool held_ = false;
  bool began_ = false;
  bool ended_ = false;
  glm::vec2 start_{};
  glm::vec2 now_{};
};

}  // namespace poise
