#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace poise {

/// A rectangle on the screen, y down. A layout is made by cutting strips off one.
struct Rect {
  glm::vec2 min{};
  glm::vec2 max{};

  static Rect around(glm::vec2 centre, glm::vec2 size) {
    return {centre - 0.5F * size, centre + 0.5F * size};
  }

  [[nodiscard]] glm::vec2 size() const { return max - min; }
  [[nodiscard]] float width() const { return max.x - min.x; }
  [[nodiscard]] float height() const { return max.y - min.y; }
  [[nodiscard]] glm::vec2 centre() const { return 0.5F * (min + max); }
  /// (0, 0) is the top left corner and (1, 1) the bottom right.
  [[nodiscard]] glm::vec2 at(glm::vec2 share) const { return min + share * size(); }
  [[nodiscard]] bool contains(glm::vec2 point) const {
    return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
  }

  [[nodiscard]] Rect inset(glm::vec2 margin) const { return {min + margin, max - margin}; }
  [[nodiscard]] Rect inset(float margin) const { return inset(glm::vec2(margin)); }
  [[nodiscard]] Rect rounded() const { return {glm::round(min), glm::round(max)}; }

  /// The largest rectangle of the given proportions, centred in this one.
  [[nodiscard]] Rect fit(glm::vec2 proportions) const {
    const glm::vec2 room = size() / proportions;
    return around(centre(), proportions * glm::min(room.x, room.y));
  }

  /// One of `count` equal columns with a `gap` between them.
  [[nodiscard]] Rect column(int index, int count, float gap = 0.0F) const {
    const float pitch = (width() + gap) / static_cast<float>(count);
    const float left = min.x + pitch * static_cast<float>(index);
    return {{left, min.y}, {left + pitch - gap, max.y}};
  }

  /// Each removes a strip, and a `gap` after it, and returns the strip.
  Rect cut_top(float amount, float gap = 0.0F) {
    const Rect strip{min, {max.x, min.y + amount}};
    min.y += amount + gap;
    return strip;
  }
  Rect cut_bottom(float amount, float gap = 0.0F) {
    const Rect strip{{min.x, max.y - amount}, max};
    max.y -= amount + gap;
    return strip;
  }
  Rect cut_left(float amount, float gap = 0.0F) {
    const Rect strip{min, {min.x + amount, max.y}};
    min.x += amount + gap;
    return strip;
  }
  Rect cut_right(float amount, float gap = 0.0F) {
    const Rect strip{{max.x - amount, min.y}, max};
    max.x -= amount + gap;
    return strip;
  }
};

}  // namespace poise
