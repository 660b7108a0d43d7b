#include "sim/sand/kernels.hpp"

#include <array>
#include <bit>
#include <cstdint>

#include "core/timestep.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/sand/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// No fused or approximate instruction may appear here: every width must give the same bits.
HWY_BEFORE_NAMESPACE();
namespace poise::sand::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t kMostLanes = 16;

/// Calls `step(lanes, index)` over whole vectors and then over the grains left, one at a time, and
/// lists the grains for which it returns true.
template <typename Step>
HWY_INLINE void sweep(int count, std::vector<int>& listed, Step step) {
  const auto run = [&](auto lanes, int index) HWY_ATTR {
    const auto width = static_cast<int>(hn::Lanes(lanes));
    for (; index + width <= count; index += width) {
      std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
      hn::StoreMaskBits(lanes, step(lanes, index), bytes.data());
      for (unsigned bits = bytes[0] + 256U * bytes[1]; bits != 0; bits &= bits - 1) {
        listed.push_back(index + std::countr_zero(bits));
      }
    }
    return index;
  };
  run(hn::CappedTag<float, 1>(), run(hn::CappedTag<float, kMostLanes>(), 0));
}

/// `per_column[grid.column_at(cell_x)]` in each lane.
template <typename D, typename V>
HWY_INLINE V look_up(D d, std::span<const float> per_column, V cell_x) {
  const V last = hn::Set(d, static_cast<float>(per_column.size() - 1));
  const V column = hn::Min(hn::Max(hn::Add(cell_x, hn::Set(d, 0.5F)), hn::Zero(d)), last);
  return hn::GatherIndex(d, per_column.data(), hn::ConvertTo(hn::RebindToSigned<D>(), column));
}

/// What the kernel needs of a bed, copied out so that it stays in registers.
struct Surface {
  Surface() = default;
  explicit Surface(const Bed& bed)
      : tops(bed.tops()),
        cells_per_unit(1.0F / bed.grid().pitch),
        middle(bed.grid().middle()),
        ground(bed.grid().ground),
        highest(bed.highest()) {}

  /// Which of the `candidates`, at (x, y) in the bed's frame, are at or below its top.
  template <typename D, typename V, typename M>
  [[nodiscard]] HWY_INLINE M covers(D d, V x, V y, M candidates) const {
    const V scale = hn::Set(d, cells_per_unit);
    const V cell_y = hn::Mul(hn::Sub(y, hn::Set(d, ground)), scale);
    const M low = hn::And(candidates, hn::Le(cell_y, hn::Set(d, highest)));
    if (hn::AllFalse(d, low)) {
      return low;  // spares the gather, which is most of the cost
    }
    const V cell_x = hn::Add(hn::Mul(x, scale), hn::Set(d, middle));
    return hn::And(low, hn::Le(cell_y, look_up(d, tops, cell_x)));
  }

  std::span<const float> tops;
  float cells_per_unit = 0.0F;
  float middle = 0.0F;
  float ground = 0.0F;
  float highest = 0.0F;
};

void fall_kernel(FallingGrains& grains, const Obstacles& obstacles, std::vector<int>& touching) {
  const std::span<const Obstacles::Deck> decks = obstacles.trays;
  std::array<Surface, kMostBeams> trays;
  for (std::size_t beam = 0; beam < decks.size(); ++beam) {
    trays[beam] = Surface(*decks[beam].bed);
  }
  const Surface floor(obstacles.floor);
  const bool roofed = obstacles.roofs.has_value();
  const Rect roofs = obstacles.roofs.value_or(Rect{});
  const float wall = kBoxHalfWidth - 0.5F * obstacles.floor.grid().pitch;
  float* const xs = grains.x.data();
  float* const ys = grains.y.data();
  float* const vxs = grains.vx.data();
  float* const vys = grains.vy.data();

  sweep(grains.size(), touching, [=](auto d, int index) HWY_ATTR {
    const auto all = [d](float value) HWY_ATTR { return hn::Set(d, value); };
    const auto vx = hn::LoadU(d, vxs + index);
    const auto vy = hn::Sub(hn::LoadU(d, vys + index), all(kGravity * kStepSecondsF));
    const auto free_x = hn::Add(hn::LoadU(d, xs + index), hn::Mul(vx, all(kStepSecondsF)));
    const auto x = hn::Min(hn::Max(free_x, all(-wall)), all(wall));
    const auto y = hn::Add(hn::LoadU(d, ys + index), hn::Mul(vy, all(kStepSecondsF)));
    hn::StoreU(x, d, xs + index);
    hn::StoreU(y, d, ys + index);
    hn::StoreU(vy, d, vys + index);
    const auto bounced = hn::Gt(hn::Abs(free_x), all(wall));
    if (!hn::AllFalse(d, bounced)) {
      hn::StoreU(hn::IfThenElse(bounced, hn::Mul(vx, all(-kWallRestitution)), vx), d, vxs + index);
    }

    const auto between = [&](auto value, float low, float high) HWY_ATTR {
      return hn::And(hn::Gt(value, all(low)), hn::Lt(value, all(high)));
    };
    auto touches = floor.covers(d, x, y, hn::FirstN(d, kMostLanes));
    for (std::size_t beam = 0; beam < decks.size(); ++beam) {
      const auto& [bed, pose, ends] = decks[beam];
      const auto aside = hn::Sub(x, all(pose.origin.x));
      const auto rise = hn::Sub(y, all(pose.origin.y));
      const auto along = hn::Add(hn::Mul(aside, all(pose.cos)), hn::Mul(rise, all(pose.sin)));
      const auto above = hn::Sub(hn::Mul(rise, all(pose.cos)), hn::Mul(aside, all(pose.sin)));
      const auto over_beam =
          hn::And(between(along, ends.x, ends.y), hn::Gt(above, all(-kPlankCatchDepth)));
      touches = hn::Or(touches, trays[beam].covers(d, along, above, over_beam));
    }
    if (roofed) {
      touches = hn::Or(touches, hn::And(between(x, roofs.min.x, roofs.max.x),
                                        between(y, roofs.min.y, roofs.max.y)));
    }
    return touches;
  });
}

void roll_kernel(RollingGrains& grains, const Bed& bed, std::vector<int>& arrived) {
  const std::span<const float> tops = bed.tops();
  float* const xs = grains.x.data();
  float* const ys = grains.y.data();
  float* const last_xs = grains.last_x.data();
  float* const last_ys = grains.last_y.data();
  const float* const paces = grains.pace.data();
  const float* const goals = grains.goal_x.data();

  sweep(grains.size(), arrived, [=](auto d, int index) HWY_ATTR {
    const auto x = hn::LoadU(d, xs + index);
    const auto y = hn::LoadU(d, ys + index);
    const auto pace = hn::LoadU(d, paces + index);
    const auto goal = hn::LoadU(d, goals + index);
    const auto next_x = hn::Min(hn::Max(goal, hn::Sub(x, pace)), hn::Add(x, pace));
    const auto sunk = hn::Sub(y, hn::Mul(pace, hn::Set(d, RollingGrains::kSinkPerPace)));
    const auto surface = look_up(d, tops, next_x);
    hn::StoreU(x, d, last_xs + index);
    hn::StoreU(y, d, last_ys + index);
    hn::StoreU(next_x, d, xs + index);
    hn::StoreU(hn::Max(sunk, surface), d, ys + index);
    const auto climbed = hn::Gt(surface, hn::Add(y, hn::Max(pace, hn::Set(d, 1.0F))));
    return hn::Or(climbed, hn::And(hn::Eq(next_x, goal), hn::Le(sunk, surface)));
  });
}

}  // namespace
}  // namespace poise::sand::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::sand {

HWY_EXPORT(fall_kernel);
HWY_EXPORT(roll_kernel);

void fall(FallingGrains& grains, const Obstacles& obstacles, std::vector<int>& touching) {
  HWY_DYNAMIC_DISPATCH(fall_kernel)(grains, obstacles, touching);
}

void roll(RollingGrains& grains, const Bed& bed, std::vector<int>& arrived) {
  HWY_DYNAMIC_DISPATCH(roll_kernel)(grains, bed, arrived);
}

}  // namespace poise::sand
#endif
