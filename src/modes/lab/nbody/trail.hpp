#pragma once

#include <array>
#include <glm/geometric.hpp>

#include "gfx/lines.hpp"

namespace poise::nbody {

/// Where a body has been, in a ring buffer. It keeps a point each time the body has turned a
/// little, so Mercury's trail and Neptune's both reach most of the way round.
class Trail {
 public:
  void follow(glm::vec3 position, glm::vec3 velocity) {
    const float speed = glm::length(velocity);
    if (count_ == 0 || (speed > 0.0F && glm::distance(velocity / speed, heading_) > kTurn)) {
      heading_ = speed > 0.0F ? velocity / speed : glm::vec3();
      points_[count_++ % kPoints] = position;
    }
  }

  /// From the body's `position` back, fading.
  void add_to(gfx::Lines& lines, glm::vec3 position, float width, Color color) const {
    for (std::size_t age = 0; age < std::min(count_, kPoints); ++age) {
      const glm::vec3 older = points_[(count_ - 1 - age) % kPoints];
      const float fresh = 1.0F - static_cast<float>(age + 1) / kPoints;
      lines.add(std::exchange(position, older), older, width, faded(color, fresh));
    }
  }

 private:
  static constexpr std::size_t kPoints = 150;
  static constexpr float kTurn = 0.035F;  // rad

  std::array<glm::vec3, kPoints> points_{};
  std::size_t count_ = 0;
  glm::vec3 heading_{};
};

}  // namespace poise::nbody
