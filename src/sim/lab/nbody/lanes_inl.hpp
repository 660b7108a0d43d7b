// What the gravity kernels share. Highway compiles this once for each instruction set, hence the
// guard that toggles.
#if defined(POISE_NBODY_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef POISE_NBODY_LANES_INL
#undef POISE_NBODY_LANES_INL
#else
#define POISE_NBODY_LANES_INL
#endif

#include <hwy/highway.h>

#include "sim/lab/nbody/pack.hpp"

// Unrolls a loop over terms or products whole, which turns their tables into straight-line
// arithmetic. AddressSanitizer would take minutes to compile that.
#if HWY_IS_ASAN || defined(__SANITIZE_ADDRESS__)
#define POISE_UNROLL_TERMS
#else
#define POISE_UNROLL_TERMS HWY_UNROLL(256)  // any number above that of the products
#endif

HWY_BEFORE_NAMESPACE();
namespace poise::nbody::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// Whether one Newton step makes the estimate of an inverse root good to a float's precision.
inline constexpr bool kEstimateIsGood = HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3;

/// As much of a pack as one vector holds.
template <typename Real>
using PackTag = hn::CappedTag<Real, kPackSize>;

template <typename Vector>
HWY_INLINE auto total(Vector lanes) {
  return hn::GetLane(hn::SumOfLanes(hn::DFromV<Vector>(), lanes));
}

}  // namespace poise::nbody::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
