#pragma once

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace poise::tilt {

/// A quarter turn, clockwise as a map is drawn.
inline glm::dvec2 turned_right(glm::dvec2 way) { return {-way.y, way.x}; }

/// In plan, as (x, z). Its ends may be one point.
struct Segment {
  glm::dvec2 from;
  glm::dvec2 to;

  [[nodiscard]] glm::dvec2 nearest(glm::dvec2 place) const {
    const glm::dvec2 along = to - from;
    const double square = glm::dot(along, along);
    return square == 0.0
               ? from
               : from + along * std::clamp(glm::dot(place - from, along) / square, 0.0, 1.0);
  }
  [[nodiscard]] double distance(glm::dvec2 place) const {
    return glm::distance(place, nearest(place));
  }
  [[nodiscard]] glm::dvec2 middle() const { return 0.5 * (from + to); }
  /// Along x for a point.
  [[nodiscard]] glm::dvec2 direction() const {
    return from == to ? glm::dvec2(1.0, 0.0) : glm::normalize(to - from);
  }
};

/// Makes one segment of each straight chain, in which every piece starts where the last ended.
std::vector<Segment> joined(std::span<const Segment> pieces);

}  // namespace poise::tilt
