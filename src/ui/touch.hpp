#pragma once

#include "core/rect.hpp"

namespace poise::ui {

/// What the pointer is doing to one widget.
struct Touch {
  bool clicked;
  bool held;
  bool released;    ///< in this frame, wherever the pointer was by then
  bool moved_over;  ///< the pointer is on it, and has just moved
  float glow;       ///< eased: 0 untouched, 1 under the pointer, 2 held down
  glm::vec2 pointer;
};

Touch touch(Rect area, const char* id, int index = 0);

/// Whether the pointer has just moved within `area`, whatever widgets lie there.
bool moved_over(Rect area);

}  // namespace poise::ui
