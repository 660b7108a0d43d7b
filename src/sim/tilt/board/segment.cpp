#include "sim/tilt/board/segment.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

struct Link {
  Joint start;
  Joint end;
  Segment piece;
  const Link* next = nullptr;
  bool follows_another = false;
};

}  // namespace

std::vector<Segment> joined(std::span<const Segment> pieces) {
  std::vector<Link> links;
  links.reserve(pieces.size());
  for (const Segment& piece : pieces) {
    links.push_back({joint(piece.from, piece), joint(piece.to, piece), piece});
  }
  std::ranges::sort(links, {}, &Link::start);
  const auto alike = [](const Link& one, const Link& other) { return one.start == other.start; };
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 rejects libstdc++'s
  links.erase(std::unique(links.begin(), links.end(), alike), links.end());
  for (Link& link : links) {
    const auto next = std::ranges::lower_bound(links, link.end, {}, &Link::start);
    if (next != links.end() && next->start == link.end) {
      link.next = &*next;
      next->follows_another = true;
    }
  }
  std::vector<Segment> chains;
  for (const Link& first : links) {
    if (!first.follows_another) {
      const Link* last = &first;
      while (last->next != nullptr) {
        last = last->next;
      }
      chains.push_back({first.piece.from, last->piece.to});
    }
  }
  return chains;
}

}  // namespace poise::tilt
