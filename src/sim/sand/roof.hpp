#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "core/rect.hpp"

namespace poise::sand {

/// A slippery sheet, fixed in the box. Sand runs down it and leaves by its eave.
struct Roof {
  static constexpr float kLeastSlope = 0.2F;
  static constexpr float kSpeedKeptPerStep = 0.95F;
  static constexpr float kSpeedKeptByImpact = 0.6F;
  static constexpr float kImpactSpeed = 5.0F;  // into the sheet; a sliding grain has about 1
  static constexpr float kThickestFlow = 0.5F;
  static constexpr float kCatchDepth = 2.0F;  // more than a grain falls in a step

  glm::vec2 ridge;
  glm::vec2 eave;

  [[nodiscard]] Rect bounds() const { return {glm::min(ridge, eave), glm::max(ridge, eave)}; }
  /// Every grain that it may deflect is inside this.
  [[nodiscard]] Rect zone() const { return bounds().inset(-kCatchDepth); }

  /// Turns aside a grain that has just met it from above. Grains ride at their own `lift`, from 0
  /// to 1, so that a flow has depth. True if it struck, rather than slid or missed.
  bool deflect(glm::vec2 from, glm::vec2& position, glm::vec2& velocity, float lift) const {
    const float length = glm::distance(ridge, eave);
    const glm::vec2 down = (eave - ridge) / length;
    const glm::vec2 up = down.x > 0.0F ? glm::vec2(-down.y, down.x) : glm::vec2(down.y, -down.x);
    const float along = glm::dot(position - ridge, down);
    const float ride = kThickestFlow * (0.1F + 0.9F * lift);
    const bool beyond_ridge = (position.x - ridge.x) * down.x < 0.0F;
    if (beyond_ridge || along > length || glm::dot(from - ridge, up) < 0.0F ||
        glm::dot(position - ridge, up) >= ride) {
      return false;
    }
    const bool impact = glm::dot(velocity, up) < -kImpactSpeed;
    position = ridge + along * down + ride * up;
    velocity =
        down * (glm::dot(velocity, down) * (impact ? kSpeedKeptByImpact : kSpeedKeptPerStep));
    return impact;
  }

  bool operator==(const Roof&) const = default;
};

}  // namespace poise::sand
