// Highway compiles this header once for each instruction set, so its guard toggles.
#if defined(POISE_BATCH_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef POISE_BATCH_LANES
#undef POISE_BATCH_LANES
#else
#define POISE_BATCH_LANES
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <span>

#include "sim/lab/neighbour_grid.hpp"

// A neighbour kernel holds one member of a batch in each lane and shows every candidate to all
// lanes at once. It needs no gathers and no sums across lanes.
HWY_BEFORE_NAMESPACE();
namespace poise::lanes::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, NeighbourGrid::kBatchSize>;
using Vector = hn::Vec<Floats>;
using LaneValues = std::array<float, NeighbourGrid::kBatchSize>;

HWY_INLINE Vector all(float value) { return hn::Set(Floats(), value); }

HWY_INLINE LaneValues unpack(Vector vector) {
  LaneValues values{};
  hn::StoreU(vector, Floats(), values.data());
  return values;
}

/// Lanes beyond the `members` repeat the first.
HWY_INLINE Vector load(std::span<const float> values, NeighbourGrid::Run members) {
  if (members.size() == hn::Lanes(Floats())) {
    return hn::LoadU(Floats(), &values[members.begin]);
  }
  LaneValues padded = unpack(all(values[members.begin]));
  std::copy_n(&values[members.begin], members.size(), padded.begin());
  return hn::LoadU(Floats(), padded.data());
}

/// Calls `work(members)` on as many members of `batch` at a time as one vector holds.
template <typename Work>
HWY_INLINE void for_each_vector(const NeighbourGrid::Batch& batch, const Work& work) {
  const auto width = static_cast<std::uint32_t>(hn::Lanes(Floats()));
  for (std::uint32_t begin = batch.members.begin; begin < batch.members.end; begin += width) {
    work(NeighbourGrid::Run{begin, std::min(begin + width, batch.members.end)});
  }
}

}  // namespace poise::lanes::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
