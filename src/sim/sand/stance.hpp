#pragma once

#include <array>

#include "sim/sand/level.hpp"
#include "sim/sand/pose.hpp"

namespace poise::sand {

/// Per beam; those past the level's last mean nothing.
template <typename Value>
using PerBeam = std::array<Value, kMostBeams>;
using Poses = PerBeam<Pose>;

/// The numbers that say where every beam is.
struct Stance {
  PerBeam<double> angles{};  ///< counter-clockwise, rad
  double pivot = 0.0;        ///< of the first beam: the only one that can move

  static Stance level_at_start(const Level& level) { return {.pivot = level.beams.front().pivot}; }

  [[nodiscard]] double pivot_of(const Level& level, std::size_t beam) const {
    return beam == 0 ? pivot : level.beams[beam].pivot;
  }

  [[nodiscard]] Poses poses(const Level& level) const {
    Poses poses;
    for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
      const glm::vec2 along(pivot_of(level, beam), 0.0);
      const std::optional<Hanger>& hanger = level.beams[beam].hanger;
      const glm::vec2 held_at = hanger ? poses[hanger->parent].to_world({hanger->hook, 0.0F}) -
                                             glm::vec2(0.0F, hanger->drop)
                                       : level.mount.place + along;
      poses[beam] = Pose::at(angles[beam]);
      poses[beam].origin = held_at - poses[beam].turn(along);
    }
    return poses;
  }

  bool operator==(const Stance&) const = default;
};

}  // namespace poise::sand
