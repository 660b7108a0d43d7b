#include "sim/tilt/course/ghost.hpp"

#include <glm/geometric.hpp>

#include "sim/tilt/board/board.hpp"

namespace poise::tilt {

std::optional<glm::vec3> Ghost::position(double steps) const {
  const auto step = static_cast<std::size_t>(std::max(steps, 0.0));
  if (step + 1 >= path.size()) {
    return std::nullopt;
  }
  const bool jumps = double{glm::distance(path[step], path[step + 1])} > kCellWidth;
  const auto blend = static_cast<float>(glm::fract(std::max(steps, 0.0)));
  return glm::mix(path[step], path[step + 1], jumps ? 0.0F : blend);
}

}  // namespace poise::tilt
