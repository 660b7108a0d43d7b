#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/rect.hpp"
#include "sim/sand/bed.hpp"
#include "sim/sand/grains.hpp"
#include "sim/sand/pose.hpp"

// The vector loops over moving grains, compiled for every instruction set and chosen at run time.
// Each does the common case and appends, in rising order, the few grains that need a closer look.
namespace poise::sand {

/// More than a grain and the plank can close on each other in one step, so none tunnels through.
inline constexpr float kPlankCatchDepth = 3.0F;

struct Obstacles {
  struct Deck {
    const Bed* bed;
    Pose pose;
    glm::vec2 ends;  ///< along the beam
  };

  std::span<const Deck> trays;  ///< at most kMostBeams
  const Bed& floor;
  std::optional<Rect> roofs{};  ///< holds all their zones
};

/// One step of flight between the walls. Lists the grains that may have hit an obstacle.
void fall(FallingGrains& grains, const Obstacles& obstacles, std::vector<int>& touching);

/// Moves each grain one pace along the surface of `bed`. Lists those that have reached their goal,
/// and those that had to climb.
void roll(RollingGrains& grains, const Bed& bed, std::vector<int>& arrived);

}  // namespace poise::sand
