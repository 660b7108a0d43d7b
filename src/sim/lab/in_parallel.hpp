#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include <cstddef>
#include <span>

#include "sim/lab/neighbour_grid.hpp"

namespace poise {

/// Calls `work(begin, end)` on pieces of the indices below `count`, on all threads. Up to `grain`
/// indices are not worth waking a thread for. Results repeat if each index writes only its own.
template <typename Work>
void in_parallel(std::size_t count, std::size_t grain, const Work& work) {
  if (count <= grain) {
    work(std::size_t{0}, count);
    return;
  }
  using Range = tbb::blocked_range<std::size_t>;
  tbb::parallel_for(Range(0, count, grain), [&](Range piece) { work(piece.begin(), piece.end()); });
}

/// Calls `work(batch)` for every batch of `grid`, on all threads.
template <typename Work>
void for_each_batch(const NeighbourGrid& grid, const Work& work) {
  constexpr std::size_t kBatchesPerTask = 96;  // some ten microseconds of work
  const std::span<const NeighbourGrid::Batch> batches = grid.batches();
  in_parallel(batches.size(), kBatchesPerTask, [&](std::size_t begin, std::size_t end) {
    for (const NeighbourGrid::Batch& batch : batches.subspan(begin, end - begin)) {
      work(batch);
    }
  });
}

}  // namespace poise
