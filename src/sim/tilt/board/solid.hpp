#pragma once

#include <optional>

#include "sim/tilt/board/segment.hpp"
#include "sim/tilt/rules.hpp"

namespace poise::tilt {

inline constexpr double kRailRadius = 3.0;  // nothing is thinner
inline constexpr double kBumperRadius = 12.0;
inline constexpr double kBumperKick = 240.0;

/// Everything within `radius` of a segment. Rails, bumpers, gates and blocks are all made of these.
struct Solid {
  Segment axis;
  double radius = kRailRadius;
  double kick = 0.0;  ///< the least speed at which the ball leaves it
  glm::dvec2 velocity{};
  double spin = 0.0;  ///< rad/s about its middle, clockwise on the map

  /// Between it and a ball at `place`; negative where they overlap.
  [[nodiscard]] double gap(glm::dvec2 place) const {
    return axis.distance(place) - radius - kBallRadius;
  }
  /// Of length 1, from it toward `place`.
  [[nodiscard]] glm::dvec2 normal(glm::dvec2 place) const;
  [[nodiscard]] glm::dvec2 velocity_at(glm::dvec2 place) const {
    return velocity + spin * turned_right(place - axis.middle());
  }

  /// The share of `move` after which a ball from `place` first touches it, if it does.
  [[nodiscard]] std::optional<double> sweep(glm::dvec2 place, glm::dvec2 move) const;
};

}  // namespace poise::tilt
