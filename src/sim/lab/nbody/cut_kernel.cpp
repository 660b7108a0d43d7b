#include "sim/lab/nbody/cut_kernel.hpp"

#include <algorithm>
#include <utility>

#include "sim/lab/simd_targets.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/lab/nbody/cut_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sim/lab/nbody/lanes_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace poise::nbody::HWY_NAMESPACE {
namespace {

constexpr PackTag<float> kTag;
using Mask = hn::Mask<PackTag<float>>;

/// Larger boxes are cut in the middle, which is quick, keeps them cubic and sets strays apart.
/// Smaller ones are cut by count, which fills the packs.
constexpr std::size_t kMostCutByCount = 6 * kPackSize;

/// The extent of some points along one axis.
struct Side {
  std::size_t axis = 0;
  float low = 0.0F;
  float high = 0.0F;

  [[nodiscard]] float at(float share) const { return low + share * (high - low); }
};

struct Box {
  const Points& points;
  std::size_t begin;
  std::size_t end;

  [[nodiscard]] std::size_t size() const { return end - begin; }

  /// Calls `visit(first, fresh)` for each vector of points. The last steps back to stay within the
  /// box, so only its `fresh` lanes have not been visited before.
  template <typename Visit>
  HWY_INLINE void for_each_vector(const Visit& visit) const {
    for (std::size_t next = begin; next < end; next += hn::Lanes(kTag)) {
      const std::size_t first = std::min(next, end - hn::Lanes(kTag));
      visit(first, hn::Not(hn::FirstN(kTag, next - first)));
    }
  }

  [[nodiscard]] HWY_INLINE auto along(std::size_t axis, std::size_t first) const {
    return hn::LoadU(kTag, &points.position[axis][first]);
  }

  [[nodiscard]] HWY_INLINE Mask below(std::size_t axis, float limit, std::size_t first) const {
    return hn::Lt(along(axis, first), hn::Set(kTag, limit));
  }
};

Side longest_side(Box box) {
  Side longest;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    auto low = box.along(axis, box.begin);
    auto high = low;
    box.for_each_vector([&](std::size_t first, Mask /*fresh*/) HWY_ATTR {
      low = hn::Min(low, box.along(axis, first));
      high = hn::Max(high, box.along(axis, first));
    });
    const Side side{axis, hn::GetLane(hn::MinOfLanes(kTag, low)),
                    hn::GetLane(hn::MaxOfLanes(kTag, high))};
    longest = side.high - side.low > longest.high - longest.low ? side : longest;
  }
  return longest;
}

/// A limit with `wanted` points below it, found by guessing as if they were evenly spread. It may
/// give up, as it must on coincident points: that only makes a group less compact.
float limit_above(Box box, Side side, std::size_t wanted) {
  constexpr int kMostGuesses = 12;
  std::size_t below_low = 0;
  std::size_t below_high = box.size();
  float limit = side.low;
  for (int guess = 0; guess < kMostGuesses && below_low != wanted; ++guess) {
    limit = side.at(static_cast<float>(wanted - below_low) /
                    static_cast<float>(below_high - below_low));
    std::size_t below = 0;
    box.for_each_vector([&](std::size_t first, Mask fresh) HWY_ATTR {
      below += hn::CountTrue(kTag, hn::And(fresh, box.below(side.axis, limit, first)));
    });
    (below > wanted ? side.high : side.low) = limit;
    (below > wanted ? below_high : below_low) = below;
  }
  return limit;
}

/// Fills the box's places in `to` from both ends, and returns where they meet. Each vector is
/// shuffled to have its points below the limit first and the others last, and is stored whole at
/// both ends: the lanes that do not belong there fall in the gap, which later vectors fill. The odd
/// points go first, so that the gap stays a whole number of vectors.
std::size_t partition(Box box, std::size_t axis, float limit, Points& to) {
  constexpr hn::RebindToSigned<PackTag<float>> kIndexTag;
  const std::size_t lanes = hn::Lanes(kTag);
  const auto lane_numbers = hn::Iota(kIndexTag, 0);
  std::size_t low = box.begin;
  std::size_t high = box.end;
  std::size_t count = (box.size() - 1) % lanes + 1;
  for (std::size_t first = box.begin; first < box.end; first += std::exchange(count, lanes)) {
    const auto fresh = hn::FirstN(kIndexTag, count);
    const auto below = hn::And(fresh, hn::RebindMask(kIndexTag, box.below(axis, limit, first)));
    const std::size_t count_below = hn::CountTrue(kIndexTag, below);
    const auto order = hn::IfThenElse(
        hn::FirstN(kIndexTag, count_below), hn::Compress(lane_numbers, below),
        hn::Reverse(kIndexTag, hn::Compress(lane_numbers, hn::AndNot(below, fresh))));
    const auto move = [&](auto tag, const auto& source, auto& target) HWY_ATTR {
      const auto shuffled =
          hn::TableLookupLanes(hn::LoadU(tag, &source[first]), hn::IndicesFromVec(tag, order));
      hn::StoreU(shuffled, tag, &target[low]);
      hn::StoreU(shuffled, tag, &target[high - lanes]);
    };
    for (std::size_t along = 0; along < 3; ++along) {
      move(kTag, box.points.position[along], to.position[along]);
    }
    move(kIndexTag, box.points.index, to.index);
    low += count_below;
    high -= count - count_below;
  }
  return low;
}

std::size_t cut(const Points& from, std::size_t begin, std::size_t end, Points& to) {
  const Box box{from, begin, end};
  const Side side = longest_side(box);
  const std::size_t packs = (box.size() + kPackSize - 1) / kPackSize;
  const std::size_t half = packs / 2 * kPackSize;
  const bool by_count = box.size() <= kMostCutByCount;
  const float limit = by_count ? limit_above(box, side, half) : side.at(0.5F);
  const std::size_t middle = partition(box, side.axis, limit, to);
  return by_count || middle == begin || middle == end ? begin + half : middle;
}

}  // namespace
}  // namespace poise::nbody::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::nbody {

HWY_EXPORT(cut);

std::size_t cut_box(const Points& from, std::size_t begin, std::size_t end, Points& to) {
  return HWY_DYNAMIC_DISPATCH(cut)(from, begin, end, to);
}

}  // namespace poise::nbody
#endif
