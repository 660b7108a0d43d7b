#include "sim/tilt/board/segment.hpp"

#include <array>
#include <cmath>
#include <map>
#include <set>

namespace poise::tilt {
namespace {

using Joint =
    std::array<long, 4>;  // a place and a direction, rounded so that equal ones compare so

Joint joint(glm::dvec2 place, const Segment& piece) {
  constexpr double kParts = 64.0;
  const glm::dvec2 way = piece.direction();
  return {std::lround(place.x * kParts), std::lround(place.y * kParts), std::lround(way.x * kParts),
          std::lround(way.y * kParts)};
}

}  // namespace

std::vector<Segment> joined(std::span<const Segment> pieces) {
  std::map<Joint, Segment> starting;
  std::set<Joint> ends;
  for (const Segment& piece : pieces) {
    starting.emplace(joint(piece.from, piece), piece);
    ends.insert(joint(piece.to, piece));
  }
  std::vector<Segment> chains;
  for (auto [start, chain] : starting) {
    if (ends.contains(start)) {
      continue;
    }
    for (auto next = starting.find(joint(chain.to, chain)); next != starting.end();
         next = starting.find(joint(chain.to, chain))) {
      chain.to = next->second.to;
    }
    chains.push_back(chain);
  }
  return chains;
}

}  // namespace poise::tilt
