#pragma once

#include <optional>
#include <vector>

#include "sim/sand/game.hpp"

namespace poise::sand {

/// The way that a grain from the middle of the spout would fall, if nothing else moved.
struct Trace {
  struct Landing {
    std::size_t beam;
    float along;
  };

  std::vector<glm::vec2> points;   ///< close together, in the box
  std::optional<Landing> landing;  ///< none if it ends on the floor
};

Trace trace_from(const Game& game, const Poses& poses, float x);

}  // namespace poise::sand
