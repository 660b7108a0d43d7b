#pragma once

#include <gtest/gtest.h>

#include <array>
#include <span>

#include "ui/screen.hpp"

namespace poise::test {

/// A layout grows with its scale, so the three after 800×600 stand for the largest UI scale in
/// 16:9, 32:9 and upright windows.
inline constexpr std::array<glm::vec2, 11> kWindowSizes{{{320, 240},
                                                         {800, 600},
                                                         {1067, 600},
                                                         {2133, 600},
                                                         {800, 1422},
                                                         {1280, 720},
                                                         {1366, 768},
                                                         {900, 1600},
                                                         {2560, 1440},
                                                         {3440, 1000},
                                                         {3840, 2160}}};

/// No part leaves the window, or overlaps another or the top bar.
inline void expect_apart(const ui::Screen& screen, std::span<const Rect> parts) {
  constexpr float kRounding = 0.51F;
  const Rect room = Rect{{0, screen.bar.max.y}, screen.size}.inset(-kRounding);
  for (const Rect& part : parts) {
    EXPECT_TRUE(room.contains(part.min) && room.contains(part.max)) << screen.size.x;
    for (const Rect& other : parts) {
      const glm::vec2 shared = glm::min(part.max, other.max) - glm::max(part.min, other.min);
      EXPECT_TRUE(&part == &other || std::min(shared.x, shared.y) < kRounding) << screen.size.x;
    }
  }
}

}  // namespace poise::test
