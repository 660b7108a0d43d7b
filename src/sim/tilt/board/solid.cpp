#include "sim/tilt/board/solid.hpp"

#include <cmath>

namespace poise::tilt {
namespace {

constexpr double kTouching = 1e-9;
constexpr double kGrazing = 1e-12;  // a move along a surface may point into it by rounding

/// Where a move from `offset`, outside a circle about the origin, enters it.
std::optional<double> entering_circle(glm::dvec2 offset, glm::dvec2 move, double radius) {
  const double approach = -glm::dot(offset, move);
  const double outside = glm::dot(offset, offset) - radius * radius;
  const double discriminant = approach * approach - glm::dot(move, move) * outside;
  if (approach <= 0.0 || discriminant <= 0.0) {
    return std::nullopt;
  }
  const double share = outside / (approach + std::sqrt(discriminant));
  return share <= 1.0 ? std::optional(share) : std::nullopt;
}

}  // namespace

glm::dvec2 Solid::normal(glm::dvec2 place) const {
  const glm::dvec2 away = place - axis.nearest(place);
  return away == glm::dvec2(0.0) ? turned_right(axis.direction()) : glm::normalize(away);
}

// The ball's centre is a ray, and the solid grows by the ball's radius: two circles and a strip.
std::optional<double> Solid::sweep(glm::dvec2 place, glm::dvec2 move) const {
  const double room = gap(place);
  if (room > glm::length(move)) {
    return std::nullopt;
  }
  if (room < kTouching) {  // it is convex, so a ball that is not heading in now never will be
    return glm::dot(move, normal(place)) < -kGrazing ? std::optional(0.0) : std::nullopt;
  }

  const double reach = radius + kBallRadius;
  const glm::dvec2 along = axis.direction();
  const double side = glm::dot(place - axis.from, turned_right(along));
  const double closing = glm::dot(move, turned_right(along)) * (side < 0.0 ? 1.0 : -1.0);
  const double to_strip = std::abs(side) - reach;
  if (to_strip > 0.0 && closing >= to_strip) {
    const double share = to_strip / closing;
    const double reached = glm::dot(place + share * move - axis.from, along);
    if (reached >= 0.0 && reached <= glm::distance(axis.from, axis.to)) {
      return share;
    }
  }
  const std::optional<double> first = entering_circle(place - axis.from, move, reach);
  const std::optional<double> second = entering_circle(place - axis.to, move, reach);
  return first && (!second || *first < *second) ? first : second;
}

}  // namespace poise::tilt
