#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "sim/lab/in_parallel.hpp"

// Ways to spread packs over threads whose results do not depend on how many threads there are.
namespace poise::nbody {

/// Light work on fewer packs than this is not worth waking a thread for.
inline constexpr std::size_t kPacksPerTask = 256;

/// Calls `visit(index)` for each index below `count`, in any order.
template <typename Visit>
void spread(std::size_t count, const Visit& visit, std::size_t per_task = kPacksPerTask) {
  in_parallel(count, per_task, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) {
      visit(index);
    }
  });
}

/// When each pair is computed once, the work on one pack also writes to others. So the work is
/// dealt into shares, whose number depends only on the packs. Each share writes to memory of its
/// own, and the shares are combined in order, so that rounding never varies.
inline std::size_t shares_for(std::size_t packs) {
  constexpr std::size_t kLeastPacksPerShare = 16;
  constexpr std::size_t kMostShares = 8;  // each costs a pass over all the fields
  return std::clamp<std::size_t>(packs / kLeastPacksPerShare, 1, kMostShares);
}

/// Calls `visit(index, share)` for each index below `count`, in order within each share.
template <typename Visit>
void deal(std::size_t count, std::size_t shares, const Visit& visit) {
  // Long runs keep neighbours, which read the same memory, together; several even out the work.
  constexpr std::size_t kRunsPerShare = 4;
  const std::size_t runs = shares * kRunsPerShare;
  const auto play_share = [&](std::size_t share) {
    for (std::size_t run = share; run < runs; run += shares) {
      const std::size_t end = count * (run + 1) / runs;
      for (std::size_t index = count * run / runs; index < end; ++index) {
        visit(index, share);
      }
    }
  };
  spread(shares, play_share, 1);
}

/// The fields of some packs, once for each share.
template <typename Field>
class Tally {
 public:
  void clear(std::size_t packs, std::size_t shares) {
    shares_.resize(shares);
    spread(shares, [&](std::size_t share) { shares_[share].assign(packs, Field{}); }, 1);
  }

  [[nodiscard]] std::span<Field> of(std::size_t share) { return shares_[share]; }

  /// Call this once, when all shares are done.
  std::span<Field> add_up() {
    spread(shares_.front().size(), [&](std::size_t pack) {
      for (std::size_t share = 1; share < shares_.size(); ++share) {
        shares_.front()[pack] += shares_[share][pack];
      }
    });
    return shares_.front();
  }

 private:
  std::vector<std::vector<Field>> shares_;
};

}  // namespace poise::nbody
