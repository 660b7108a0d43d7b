#include "sim/lab/nbody/direct_sum.hpp"

#include <algorithm>
#include <numeric>

#include "sim/lab/nbody/packing.hpp"
#include "sim/lab/nbody/pair_kernel.hpp"

namespace poise::nbody {

template <typename Real>
double DirectSum<Real>::accelerate(Bodies& bodies, Gravity gravity) {
  counting_.resize(bodies.size());
  std::iota(counting_.begin(), counting_.end(), 0);
  const auto run = [&](std::size_t begin, std::size_t end) {
    return std::span(counting_).subspan(begin, end - begin);
  };

  packs_.resize((bodies.size() + kPackSize - 1) / kPackSize);
  spread(packs_.size(), [&](std::size_t pack) {
    const std::size_t first = pack * kPackSize;
    fill(packs_[pack], run(first, std::min(first + kPackSize, bodies.size())), bodies,
         [&](std::size_t lane) { return within_horizon<Real>(bodies.position[first + lane]); });
  });

  const std::size_t shares = shares_for(packs_.size());
  tally_.clear(packs_.size(), shares);
  deal(packs_.size(), shares, [&](std::size_t pack, std::size_t share) {
    const std::span<const int> later = run(pack + 1, packs_.size());
    attract_bodies(packs_, pack, later, gravity.softening, tally_.of(share, pack, later));
  });
  return unpack<Real>(packs_, [&](std::size_t pack) { return tally_.sum(pack); }, gravity, bodies);
}

template class DirectSum<float>;
template class DirectSum<double>;

}  // namespace poise::nbody
