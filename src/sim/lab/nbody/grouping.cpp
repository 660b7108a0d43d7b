#include "sim/lab/nbody/grouping.hpp"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "sim/lab/nbody/pack.hpp"

namespace poise::nbody {
namespace {

using Point = Grouping::Point;
using Box = std::span<Point>;

/// Larger boxes are cut in the middle, which is quick, keeps them cubic and sets strays apart.
/// Smaller ones are cut by count, which fills the packs.
constexpr std::size_t kMostCutByCount = 6 * kPackSize;
constexpr std::size_t kPointsPerTask = 4096;

/// The extent of some points along one axis.
struct Side {
  std::size_t axis;
  float low;
  float high;

  [[nodiscard]] float at(float share) const { return low + share * (high - low); }
};

Side longest_side(Box box) {
  std::array<float, 3> low = box.front().position;
  std::array<float, 3> high = low;
  for (const Point& point : box) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      low[axis] = std::min(low[axis], point.position[axis]);
      high[axis] = std::max(high[axis], point.position[axis]);
    }
  }
  const std::array lengths{high[0] - low[0], high[1] - low[1], high[2] - low[2]};
  const auto axis = static_cast<std::size_t>(std::ranges::max_element(lengths) - lengths.begin());
  return {axis, low[axis], high[axis]};
}

/// std::swap stores a point in pieces, and the next swap then stalls to load it in one.
void swap_whole(Point& first, Point& second) {
  std::array<std::byte, sizeof(Point)> held{};
  std::memcpy(held.data(), &first, sizeof(Point));
  std::memmove(&first, &second, sizeof(Point));
  std::memcpy(&second, held.data(), sizeof(Point));
}

/// Moves the points below `limit` to the front and counts them. Unlike std::partition it has no
/// branch, which would be mispredicted for every second point.
std::size_t partition(Box box, std::size_t axis, float limit) {
  std::size_t below = 0;
  for (Point& point : box) {
    const bool is_below = point.position[axis] < limit;
    swap_whole(point, box[below]);
    below += is_below ? 1 : 0;
  }
  return below;
}

/// Moves the `wanted` lowest points to the front, by guessing where they end as if they were evenly
/// spread. It may give up, as it must on coincident points: that only makes a group less compact.
void select_lowest(Box box, Side side, std::size_t wanted) {
  constexpr int kMostGuesses = 12;
  for (int guess = 0; guess < kMostGuesses && wanted > 0; ++guess) {
    const float limit = side.at(static_cast<float>(wanted) / static_cast<float>(box.size()));
    const std::size_t below = partition(box, side.axis, limit);
    if (below > wanted) {
      box = box.first(below);
      side.high = limit;
    } else {
      box = box.subspan(below);
      wanted -= below;
      side.low = limit;
    }
  }
}

/// Reorders `box` into two parts, neither empty, and returns the size of the first.
std::size_t cut(Box box) {
  const Side side = longest_side(box);
  if (box.size() > kMostCutByCount) {
    const std::size_t below = partition(box, side.axis, side.at(0.5F));
    if (below > 0) {
      return below;
    }
  }
  const std::size_t packs = (box.size() + kPackSize - 1) / kPackSize;
  const std::size_t half = packs / 2 * kPackSize;
  select_lowest(box, side, half);
  return half;
}

}  // namespace

void Grouping::cut_into_groups() {
  starts_group_.assign(points_.size(), 0);
  const std::array everything{Box(points_)};
  tbb::parallel_for_each(everything, [&](Box first, tbb::feeder<Box>& other_threads) {
    for (std::vector pending{first}; !pending.empty();) {
      Box box = pending.back();
      pending.pop_back();
      while (box.size() > kPackSize) {
        const Box rest = box.subspan(cut(box));
        box = box.first(box.size() - rest.size());
        if (rest.size() > kPointsPerTask) {
          other_threads.add(rest);
        } else {
          pending.push_back(rest);
        }
      }
      starts_group_[box.data() - points_.data()] = 1;
    }
  });

  order_.resize(points_.size());
  starts_.clear();
  for (std::size_t place = 0; place < points_.size(); ++place) {
    order_[place] = points_[place].index;
    if (starts_group_[place] != 0) {
      starts_.push_back(place);
    }
  }
  starts_.push_back(points_.size());
}

}  // namespace poise::nbody
