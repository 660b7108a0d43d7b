#pragma once

#include <array>
#include <cmath>
#include <numbers>

#include "core/portable_math.hpp"
#include "sim/tilt/board/board.hpp"

// The things that move by the course's clock alone. `seconds` may lie between two steps.
namespace poise::tilt {

/// A square that slides from end to end of its track.
struct Block {
  static constexpr double kHalfWidth = 0.5 * kCellWidth - 0.5;

  Segment track;
  double start;  ///< along the track
  double speed;

  /// Its centre, as a solid of no size that carries its velocity.
  [[nodiscard]] Solid centre(double seconds) const {
    const double length = glm::distance(track.from, track.to);
    const double run = std::fmod(start + speed * seconds, 2.0 * length);
    const bool outward = run < length;
    const glm::dvec2 place = track.from + track.direction() * (outward ? run : 2.0 * length - run);
    return {.axis = {place, place}, .velocity = track.direction() * (outward ? speed : -speed)};
  }

  static std::array<Solid, 4> sides_round(const Solid& centre) {
    std::array<Solid, 4> sides{centre, centre, centre, centre};
    glm::dvec2 corner(kHalfWidth - kRailRadius);
    for (Solid& side : sides) {
      side.axis = {centre.axis.from + corner, centre.axis.from + turned_right(corner)};
      corner = turned_right(corner);
    }
    return sides;
  }
};

/// A bar that turns about its middle.
struct Sweeper {
  static constexpr double kRadius = 4.5;

  glm::dvec2 hub;
  double reach;
  double period;  ///< s for a turn; negative turns it anticlockwise on the map
  double start;   ///< in turns

  [[nodiscard]] double angle(double seconds) const {
    return 2.0 * std::numbers::pi * std::fmod(start + seconds / period, 1.0);
  }

  [[nodiscard]] Solid bar(double seconds) const {
    const glm::dvec2 arm =
        reach * glm::dvec2(portable::cos(angle(seconds)), portable::sin(angle(seconds)));
    return {
        .axis = {hub - arm, hub + arm}, .radius = kRadius, .spin = 2.0 * std::numbers::pi / period};
  }
};

}  // namespace poise::tilt
