#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include <cstddef>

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

}  // namespace poise
