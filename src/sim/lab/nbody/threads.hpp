#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/lab/in_parallel.hpp"

// Ways to spread packs over threads whose results do not depend on how many threads there are.
namespace poise::nbody {

/// Light work on fewer packs than this is not worth waking a thread for.
inline constexpr std::size_t kPacksPerTask = 256;
inline constexpr std::size_t kBodiesPerTask = 4096;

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
  constexpr std::size_t kRunsPerShare = 2;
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

/// Keeps what one share writes off the cache lines of the others.
template <typename Value>
struct Unshared {
  static constexpr std::size_t kCacheLineBytes = 64;
  alignas(kCacheLineBytes) Value value;
};

/// The fields of some packs, once for each share. A share of a tree touches few of them, so each is
/// cleared only when it is first asked for.
template <typename Field>
class Tally {
 public:
  void clear(std::size_t packs, std::size_t shares) {
    shares_.resize(shares);
    for (Share& share : shares_) {
      share.fields.resize(packs);
      share.in_use.assign(packs, 0);
    }
  }

  /// All of a share's fields, with those of `packs` ready to be added to.
  [[nodiscard]] std::span<Field> of(std::size_t share, std::span<const int> packs) {
    for (const int pack : packs) {
      shares_[share].use(pack);
    }
    return shares_[share].fields;
  }

  /// The same with one more pack, the `host`.
  [[nodiscard]] std::span<Field> of(std::size_t share, std::size_t host,
                                    std::span<const int> packs) {
    shares_[share].use(host);
    return of(share, packs);
  }

  /// Of one pack, when all shares are done.
  [[nodiscard]] Field sum(std::size_t pack) const {
    Field total;
    for (const Share& share : shares_) {
      if (share.in_use[pack] != 0) {
        total += share.fields[pack];
      }
    }
    return total;
  }

  /// The sums of all packs. They overwrite the first share, so call this only once.
  std::span<Field> add_up() {
    std::vector<Field>& totals = shares_.front().fields;
    spread(
        totals.size(), [&](std::size_t pack) { totals[pack] = sum(pack); },
        kBytesPerTask / sizeof(Field));
    return totals;
  }

 private:
  static constexpr std::size_t kBytesPerTask = 65'536;

  struct Share {
    std::vector<Field> fields;
    std::vector<std::uint8_t> in_use;  // bytes, so that threads can set their own

    void use(std::size_t pack) {
      if (in_use[pack] == 0) {
        in_use[pack] = 1;
        fields[pack] = {};
      }
    }
  };

  std::vector<Share> shares_;
};

}  // namespace poise::nbody
