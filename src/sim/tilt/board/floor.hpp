#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "sim/tilt/rules.hpp"

namespace poise::tilt {

/// Each is the character that draws it in a map.
enum class Floor : char {
  none = ' ',
  plain = '.',
  ice = '~',
  felt = '%',
  sieve = ':',  ///< rolls like plain floor, and lets sand through
  pit = '_',    ///< carries the ball only if its game says so
  belt_left = '<',
  belt_right = '>',
  belt_up = '^',
  belt_down = 'v',
};

/// Every floor that is level with the top of the board.
inline constexpr std::array kLevelFloors{Floor::plain,   Floor::ice,       Floor::felt,
                                         Floor::sieve,   Floor::belt_left, Floor::belt_right,
                                         Floor::belt_up, Floor::belt_down};

constexpr bool is_level(Floor floor) { return floor != Floor::none && floor != Floor::pit; }

/// How a floor treats the ball. Drag slows it toward the floor's own velocity.
struct Surface {
  double kept = kSpeedKeptPerStep;  ///< the share of the difference that is left after a step
  glm::dvec2 velocity{};
};

constexpr Surface surface_of(Floor floor) {
  constexpr double kBeltSpeed = 150.0;
  switch (floor) {
    case Floor::ice:
      return {.kept = 0.997};
    case Floor::felt:
      return {.kept = 0.935};
    case Floor::belt_left:
      return {.velocity = {-kBeltSpeed, 0.0}};
    case Floor::belt_right:
      return {.velocity = {kBeltSpeed, 0.0}};
    case Floor::belt_up:
      return {.velocity = {0.0, -kBeltSpeed}};
    case Floor::belt_down:
      return {.velocity = {0.0, kBeltSpeed}};
    default:
      return {};
  }
}

}  // namespace poise::tilt
