#include "sim/lab/nbody/cell_kernel.hpp"

#include <algorithm>
#include <cstdint>

#include "sim/lab/nbody/tolerance.hpp"
#include "sim/lab/simd_targets.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/lab/nbody/cell_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sim/lab/nbody/lanes_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace poise::nbody::HWY_NAMESPACE {
namespace {

using V = hn::Vec<PackTag<float>>;
using Mask = hn::Mask<PackTag<float>>;
template <int Order>
using Terms = std::array<V, terms_up_to(Order)>;
constexpr PackTag<float> kTag;

/// Every derivative of 1/r at `offset`. Let g[m] be 1/r after m applications of (1/r)·d/dr. Then
/// ∂g[m]/∂x = x·g[m + 1], so each g's derivatives follow from those of the next, of lower degree.
template <int Order>
HWY_INLINE Terms<Order> derivatives(const std::array<V, 3>& offset, V inverse_distance) {
  std::array<V, Order + 1> radial;
  radial[0] = inverse_distance;
  const V inverse_square = inverse_distance * inverse_distance;
  POISE_UNROLL_TERMS
  for (int m = 1; m <= Order; ++m) {
    radial[m] = radial[m - 1] * (inverse_square * hn::Set(kTag, static_cast<float>(1 - 2 * m)));
  }
  Terms<Order> result;
  result[0] = radial[Order];
  POISE_UNROLL_TERMS
  for (int m = Order - 1; m >= 0; --m) {
    POISE_UNROLL_TERMS
    for (std::size_t n = result.size() - 1; n > 0; --n) {  // downward, to work in place
      const Term& term = kTerms[n];
      if (term.degree + m <= Order) {
        result[n] = offset[term.axis] * result[term.lower];
        if (term.power() > 1) {
          const V times = hn::Set(kTag, static_cast<float>(term.power() - 1));
          result[n] = hn::MulAdd(times, result[term.twice_lower], result[n]);
        }
      }
    }
    result[0] = radial[m];
  }
  return result;
}

HWY_INLINE V add_signed(int degree, V moment, V derivative, V sum) {
  return degree % 2 == 0 ? hn::MulAdd(moment, derivative, sum)
                         : hn::NegMulAdd(moment, derivative, sum);
}

using MaskBytes = std::array<std::uint8_t, sizeof(std::uint64_t)>;

HWY_INLINE LaneSet bits_of(Mask mask) {
  MaskBytes bytes{};
  hn::StoreMaskBits(kTag, mask, bytes.data());
  return bytes[0] + 256U * bytes[1];
}

HWY_INLINE Mask mask_of(LaneSet lanes) {
  const MaskBytes bytes{static_cast<std::uint8_t>(lanes), static_cast<std::uint8_t>(lanes / 256U)};
  return hn::LoadMaskBits(kTag, bytes.data());
}

/// One cell, spread over all lanes, that meets whole packs. `meet` is kept out of line so that the
/// field stays in memory and leaves the registers to the derivatives.
class Row {
 public:
  HWY_INLINE Row(const CellPack& pack, std::size_t lane, double softening)
      : cell_{.radius = pack.radius[lane]},
        sensitivity_(pack.sensitivity[lane]),
        softening_squared_(static_cast<float>(softening * softening)),
        lane_(lane) {
    std::ranges::transform(pack.position, cell_.centre.begin(), in_lane(lane));
    std::ranges::transform(pack.moments, cell_.moments.begin(), in_lane(lane));
    field_.fill(hn::Zero(kTag));
  }

  /// Sorts the cells of `other` from lane `first` on by how they may meet this one.
  [[nodiscard]] HWY_INLINE Verdict judge(const CellPack& other, std::size_t first) const {
    Verdict verdict;
    for (std::size_t lane = 0; lane < other.count; lane += hn::Lanes(kTag)) {
      const V inverse = hn::ApproximateReciprocalSqrt(offset_from(other.position, lane).softened);
      const Orders orders = orders_that_will_do(other, lane, inverse);
      verdict.far_enough |= bits_of(orders.full) << lane;
      verdict.needs_full_order |= bits_of(hn::AndNot(orders.lower, orders.full)) << lane;
    }
    const LaneSet wanted = (1U << other.count) - (1U << first);
    return {wanted & ~verdict.far_enough, wanted & verdict.far_enough,
            wanted & verdict.needs_full_order};
  }

  HWY_NOINLINE void meet(const CellPack& other, Verdict verdict, CellField& other_field) {
    for (std::size_t lane = 0; lane < other.count; lane += hn::Lanes(kTag)) {
      const auto in_vector = [lane](LaneSet lanes)
                                 HWY_ATTR { return (lanes >> lane) % (1U << hn::Lanes(kTag)); };
      const Offset offset = offset_from(other.position, lane);
      const V inverse =
          hn::IfThenElseZero(mask_of(in_vector(verdict.far_enough)), inverse_distance(offset));
      if (in_vector(verdict.needs_full_order) != 0) {
        exchange<kOrder>(offset, inverse, other.moments, lane, other_field);
      } else if (in_vector(verdict.far_enough) != 0) {
        exchange<kOrder - 1>(offset, inverse, other.moments, lane, other_field);
      }
    }
  }

  HWY_NOINLINE void meet(const BodyPack<float>& other, BodyField<float>& other_field) {
    for (std::size_t lane = 0; lane < other.count; lane += hn::Lanes(kTag)) {
      const Offset offset = offset_from(other.position, lane);
      exchange<kOrder>(offset, inverse_distance(offset), other.moments, lane, other_field);
    }
  }

  HWY_INLINE void add_to(CellField& field) const {
    for (std::size_t n = 0; n < kTermCount; ++n) {
      field.terms[n][lane_] += total(field_[n]);
    }
  }

 private:
  struct Offset {
    std::array<V, 3> along;
    V softened;  // its square, and the softening's
  };

  [[nodiscard]] static HWY_INLINE V own(float quantity) { return hn::Set(kTag, quantity); }

  [[nodiscard]] HWY_INLINE Offset offset_from(const std::array<Lanes<float>, 3>& position,
                                              std::size_t lane) const {
    Offset offset{.along = {}, .softened = hn::Set(kTag, softening_squared_)};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      offset.along[axis] = own(cell_.centre[axis]) - hn::Load(kTag, &position[axis][lane]);
      offset.softened = hn::MulAdd(offset.along[axis], offset.along[axis], offset.softened);
    }
    return offset;
  }

  [[nodiscard]] static HWY_INLINE V inverse_distance(const Offset& offset) {
    if constexpr (kEstimateIsGood) {
      const V estimate = hn::ApproximateReciprocalSqrt(offset.softened);
      const V error = hn::NegMulAdd(offset.softened * estimate, estimate, hn::Set(kTag, 1.0F));
      return hn::MulAdd(estimate * hn::Set(kTag, 0.5F), error, estimate);
    } else {
      return hn::Set(kTag, 1.0F) / hn::Sqrt(offset.softened);
    }
  }

  struct Orders {
    Mask full;
    Mask lower;
  };

  /// Whether two cells may act as wholes, by the estimate that tolerance.hpp describes.
  [[nodiscard]] HWY_INLINE Orders orders_that_will_do(const CellPack& other, std::size_t lane,
                                                      V inverse) const {
    static_assert(kOrder == 4, "the powers of the angle below are kOrder and one less");
    const V own_angle = own(cell_.radius) * inverse;
    const V other_angle = hn::Load(kTag, &other.radius[lane]) * inverse;
    const auto within_tolerance = [&](V mass, V sensitivity, V source, V sink) HWY_ATTR {
      const V angle = hn::MulAdd(source, hn::Set(kTag, kSourceWeight), sink);
      const V alike = hn::Min(sink * hn::ApproximateReciprocal(source), hn::Set(kTag, kMostAlike));
      const V pull = mass * (inverse * inverse) * hn::MulAdd(alike, alike, hn::Set(kTag, kAlone));
      const V error = pull * sensitivity * (angle * angle * angle);
      return Orders{hn::Lt(error * angle, hn::Set(kTag, kFullOrderTolerance)),
                    hn::Lt(error, hn::Set(kTag, kLowerOrderTolerance))};
    };
    const Orders here = within_tolerance(hn::Load(kTag, &other.moments[0][lane]), own(sensitivity_),
                                         other_angle, own_angle);
    const Orders there = within_tolerance(
        own(cell_.moments[0]), hn::Load(kTag, &other.sensitivity[lane]), own_angle, other_angle);
    const Mask converges = hn::Lt(own_angle + other_angle, hn::Set(kTag, kWidestAngle));
    return {hn::And(converges, hn::And(here.full, there.full)), hn::And(here.lower, there.lower)};
  }

  /// F[n] += Σ ±M[k]·D[n + k], for both sides from the same derivatives D. Both series stop at the
  /// same degree, so the two forces are equal and opposite however rough they are.
  template <int Order, std::size_t OtherMoments, std::size_t OtherTerms>
  HWY_INLINE void exchange(const Offset& offset, V inverse,
                           const std::array<Lanes<float>, OtherMoments>& other_moments,
                           std::size_t lane, Field<float, OtherTerms>& other_field) {
    const Terms<Order> derivative = derivatives<Order>(offset.along, inverse);
    V action = hn::Zero(kTag);
    V reaction = hn::Zero(kTag);
    POISE_UNROLL_TERMS
    for (std::size_t index = 0; index < kPulls<Order>.size(); ++index) {
      const auto [n, k, sum] = kPulls<Order>[index];
      const bool reacts = n < OtherTerms;
      if (k == 0) {  // a term stays in a register from its first product to its last
        action = field_[n];
        reaction = reacts ? hn::Load(kTag, &other_field.terms[n][lane]) : reaction;
      }
      if (k < OtherMoments) {
        const V moment = hn::Load(kTag, &other_moments[k][lane]);
        action = add_signed(kTerms[k].degree, moment, derivative[sum], action);
      }
      reaction = add_signed(kTerms[n].degree, own(cell_.moments[k]), derivative[sum], reaction);
      if (index + 1 == kPulls<Order>.size() || kPulls<Order>[index + 1].n != n) {
        field_[n] = action;
        if (reacts) {
          hn::Store(reaction, kTag, &other_field.terms[n][lane]);
        }
      }
    }
  }

  Terms<kOrder> field_;
  Cell cell_;  // a copy: any vector store might change a pointer, as far as the compiler knows
  float sensitivity_;
  float softening_squared_;
  std::size_t lane_;
};

void meet_cells(std::span<const CellPack> packs, CellId cell, std::span<const int> partners,
                double softening, std::span<CellField> fields, std::span<Verdict> verdicts) {
  Row row(packs[cell.pack()], cell.lane(), softening);
  // All are judged first. A verdict takes long, and a branch on a fresh one would wait for it.
  for (std::size_t index = 0; index < partners.size(); ++index) {
    const std::size_t partner = partners[index];
    verdicts[index] = row.judge(packs[partner], partner == cell.pack() ? cell.lane() + 1 : 0);
  }
  for (std::size_t index = 0; index < partners.size(); ++index) {
    row.meet(packs[partners[index]], verdicts[index], fields[partners[index]]);
  }
  row.add_to(fields[cell.pack()]);
}

void meet_bodies(const CellPack& pack, std::size_t lane, std::span<const BodyPack<float>> leaves,
                 std::span<const int> partners, double softening, CellField& field,
                 std::span<BodyField<float>> leaf_fields) {
  Row row(pack, lane, softening);
  for (const int partner : partners) {
    row.meet(leaves[partner], leaf_fields[partner]);
  }
  row.add_to(field);
}

}  // namespace
}  // namespace poise::nbody::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::nbody {

HWY_EXPORT(meet_cells);
HWY_EXPORT(meet_bodies);

void attract_cells(std::span<const CellPack> packs, CellId cell, std::span<const int> partners,
                   double softening, std::span<CellField> fields, std::span<Verdict> verdicts) {
  HWY_DYNAMIC_DISPATCH(meet_cells)(packs, cell, partners, softening, fields, verdicts);
}

void attract_cell_and_bodies(const CellPack& pack, std::size_t lane,
                             std::span<const BodyPack<float>> leaves, std::span<const int> partners,
                             double softening, CellField& field,
                             std::span<BodyField<float>> leaf_fields) {
  HWY_DYNAMIC_DISPATCH(meet_bodies)(pack, lane, leaves, partners, softening, field, leaf_fields);
}

}  // namespace poise::nbody
#endif
