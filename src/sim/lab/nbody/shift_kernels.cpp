#include "sim/lab/nbody/shift_kernels.hpp"

#include <limits>

#include "sim/lab/simd_targets.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/lab/nbody/shift_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sim/lab/nbody/lanes_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace poise::nbody::HWY_NAMESPACE {
namespace {

using V = hn::Vec<PackTag<float>>;
constexpr PackTag<float> kTag;

/// offsetⁿ/n! for each term n, where the offset leads from `centre` to the members from `lane` on.
template <std::size_t Terms>
HWY_INLINE std::array<V, Terms> powers_of_offset(const std::array<float, 3>& centre,
                                                 const std::array<Lanes<float>, 3>& position,
                                                 std::size_t lane) {
  std::array<V, Terms> powers;
  powers[0] = hn::Set(kTag, 1.0F);
  POISE_UNROLL_TERMS
  for (std::size_t n = 1; n < Terms; ++n) {
    const Term& term = kTerms[n];
    const V offset = hn::Load(kTag, &position[term.axis][lane]) - hn::Set(kTag, centre[term.axis]);
    const V share = offset * hn::Set(kTag, 1.0F / static_cast<float>(term.power()));
    powers[n] = powers[term.lower] * share;
  }
  return powers;
}

/// Measured from the first member, so that a massless pack has a centre too.
template <std::size_t Moments>
HWY_INLINE float centre_of_mass(const Pack<float, Moments>& pack, std::size_t axis) {
  const float first = pack.position[axis][0];
  V mass = hn::Set(kTag, std::numeric_limits<float>::min());
  V moment = hn::Zero(kTag);
  for (std::size_t lane = 0; lane < kPackSize; lane += hn::Lanes(kTag)) {
    const V masses = hn::Load(kTag, &pack.moments[0][lane]);
    const V offset = hn::Load(kTag, &pack.position[axis][lane]) - hn::Set(kTag, first);
    mass = mass + masses;
    moment = hn::MulAdd(masses, offset, moment);
  }
  return first + total(moment) / total(mass);
}

/// M[n + k] = Σ over members of offsetⁿ/n! · their M[k].
template <std::size_t Moments>
HWY_INLINE Cell sum_moments(const Pack<float, Moments>& pack, const Lanes<float>& radii) {
  Cell cell{.centre = {centre_of_mass(pack, 0), centre_of_mass(pack, 1), centre_of_mass(pack, 2)}};
  std::array<V, kMomentCount> moments;
  moments.fill(hn::Zero(kTag));
  V radius = hn::Zero(kTag);
  for (std::size_t lane = 0; lane < kPackSize; lane += hn::Lanes(kTag)) {
    const auto powers = powers_of_offset<kMomentCount>(cell.centre, pack.position, lane);
    POISE_UNROLL_TERMS
    for (const auto& [n, k, sum] : kProducts) {
      if (k < Moments && sum < kMomentCount) {
        moments[sum] = hn::MulAdd(powers[n], hn::Load(kTag, &pack.moments[k][lane]), moments[sum]);
      }
    }
    const V squared = powers[1] * powers[1] + powers[2] * powers[2] + powers[3] * powers[3];
    radius = hn::Max(radius, hn::Sqrt(squared) + hn::LoadU(kTag, &radii[lane]));
  }
  for (std::size_t n = 0; n < kMomentCount; ++n) {
    cell.moments[n] = total(moments[n]);
  }
  cell.radius = hn::GetLane(hn::MaxOfLanes(kTag, radius));
  return cell;
}

/// F[n] at a member = Σ offsetᵏ/k! · F[n + k] at the centre.
template <std::size_t Terms>
HWY_INLINE void evaluate(const Series& series, const std::array<Lanes<float>, 3>& position,
                         Field<float, Terms>& field) {
  for (std::size_t lane = 0; lane < kPackSize; lane += hn::Lanes(kTag)) {
    const auto powers = powers_of_offset<kTermCount>(series.centre, position, lane);
    std::array<V, Terms> values;
    POISE_UNROLL_TERMS
    for (const auto& [n, k, sum] : kProducts) {
      if (n < Terms) {
        const V coefficient = hn::Set(kTag, series.terms[sum]);
        values[n] = k == 0 ? coefficient : hn::MulAdd(powers[k], coefficient, values[n]);
      }
    }
    for (std::size_t n = 0; n < Terms; ++n) {
      float* const term = &field.terms[n][lane];
      hn::Store(hn::Load(kTag, term) + values[n], kTag, term);
    }
  }
}

Cell summarise_bodies(const BodyPack<float>& pack) { return sum_moments(pack, {}); }

Cell summarise_cells(const CellPack& pack) { return sum_moments(pack, pack.radius); }

void hand_to_bodies(const Series& series, const BodyPack<float>& pack, BodyField<float>& field) {
  evaluate(series, pack.position, field);
}

void hand_to_cells(const Series& series, const CellPack& pack, CellField& field) {
  evaluate(series, pack.position, field);
}

}  // namespace
}  // namespace poise::nbody::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::nbody {

HWY_EXPORT(summarise_bodies);
HWY_EXPORT(summarise_cells);
HWY_EXPORT(hand_to_bodies);
HWY_EXPORT(hand_to_cells);

Cell summarise(const BodyPack<float>& pack) { return HWY_DYNAMIC_DISPATCH(summarise_bodies)(pack); }

Cell summarise(const CellPack& pack) { return HWY_DYNAMIC_DISPATCH(summarise_cells)(pack); }

void hand_down(const Series& series, const BodyPack<float>& pack, BodyField<float>& field) {
  HWY_DYNAMIC_DISPATCH(hand_to_bodies)(series, pack, field);
}

void hand_down(const Series& series, const CellPack& pack, CellField& field) {
  HWY_DYNAMIC_DISPATCH(hand_to_cells)(series, pack, field);
}

}  // namespace poise::nbody
#endif
