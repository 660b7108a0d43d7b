#include "sim/lab/nbody/pair_kernel.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

#include "sim/lab/simd_targets.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/lab/nbody/pair_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sim/lab/nbody/lanes_inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace poise::nbody::HWY_NAMESPACE {
namespace {

/// Too small to show in the precision at hand, but it keeps coincident bodies from dividing by 0.
template <typename Real>
constexpr double kLeastSoftening = std::is_same_v<Real, float> ? 1e-6 : 1e-12;

/// `inverse_cube` leaves this factor out. It is put back once per body rather than once per pair.
constexpr double kNewtonFactor = 1.5;

/// 1/r³ from r², over kNewtonFactor.
template <typename D, typename V>
HWY_INLINE V inverse_cube(D d, V squared) {
  using Real = hn::TFromD<D>;
  if constexpr (std::is_same_v<Real, float> && kEstimateIsGood) {
    // One Newton step, taken on the cube: y³·(5/2 − 3/2·r²·y²).
    const V estimate = hn::ApproximateReciprocalSqrt(squared);
    const V square = estimate * estimate;
    return square * estimate * hn::NegMulAdd(squared, square, hn::Set(d, 5.0F / 3.0F));
  } else {
    return hn::Set(d, static_cast<Real>(1.0 / kNewtonFactor)) / (squared * hn::Sqrt(squared));
  }
}

/// A few bodies of one pack, each spread over all lanes, that meet other packs together. Taking
/// several at once shares the loads and stores of the other pack among them.
template <typename Real>
class Rows {
 public:
  static constexpr std::size_t kRowCount = 4;

  HWY_INLINE Rows(const BodyPack<Real>& pack, std::size_t first, double softening) : first_(first) {
    const double length = std::max(softening, kLeastSoftening<Real>);
    softening_squared_ = hn::Set(kTag, static_cast<Real>(length * length));
    for (std::size_t row = 0; row < kRowCount; ++row) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        rows_[row].position[axis] = hn::Set(kTag, pack.position[axis][first + row]);
        rows_[row].pull[axis] = hn::Zero(kTag);
      }
      rows_[row].mass = hn::Set(kTag, kFactor * pack.moments[0][first + row]);
      rows_[row].depth = hn::Zero(kTag);
    }
  }

  /// Within their own pack the rows meet only later lanes, so that no pair counts twice.
  /// Between packs of `UnitMasses` two multiplications in seventeen can be left out.
  template <bool OwnPack, bool UnitMasses = false>
  HWY_INLINE void meet(const BodyPack<Real>& pack, BodyField<Real>& field) {
    for (std::size_t lane = 0; lane < kPackSize; lane += hn::Lanes(kTag)) {
      const V mass = hn::Load(kTag, &pack.moments[0][lane]);
      std::array<V, 3> position;
      std::array<V, 3> reaction;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        position[axis] = hn::Load(kTag, &pack.position[axis][lane]);
        reaction[axis] = UnitMasses ? hn::Zero(kTag) : hn::Load(kTag, &field.terms[1 + axis][lane]);
      }
      HWY_UNROLL(4)
      for (std::size_t index = 0; index < kRowCount; ++index) {
        Row& row = rows_[index];
        std::array<V, 3> offset;
        V squared = softening_squared_;
        for (std::size_t axis = 0; axis < 3; ++axis) {
          offset[axis] = position[axis] - row.position[axis];
          squared = hn::MulAdd(offset[axis], offset[axis], squared);
        }
        const V unmasked = inverse_cube(kTag, squared);
        const V strength = OwnPack ? only_after(first_ + index, lane, unmasked) : unmasked;
        const V on_row = UnitMasses ? strength : mass * strength;
        const V on_pack = UnitMasses ? strength : row.mass * strength;
        row.depth = hn::MulAdd(on_row, squared, row.depth);
        for (std::size_t axis = 0; axis < 3; ++axis) {
          row.pull[axis] = hn::MulAdd(on_row, offset[axis], row.pull[axis]);
          reaction[axis] = hn::NegMulAdd(on_pack, offset[axis], reaction[axis]);
        }
      }
      for (std::size_t axis = 0; axis < 3; ++axis) {
        Real* const term = &field.terms[1 + axis][lane];
        if constexpr (UnitMasses) {
          reaction[axis] = hn::MulAdd(reaction[axis], hn::Set(kTag, kFactor), hn::Load(kTag, term));
        }
        hn::Store(reaction[axis], kTag, term);
      }
    }
  }

  HWY_INLINE void add_to(BodyField<Real>& field) const {
    HWY_UNROLL(4)
    for (std::size_t row = 0; row < kRowCount; ++row) {
      field.terms[0][first_ + row] += 2 * kFactor * total(rows_[row].depth);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        field.terms[1 + axis][first_ + row] += kFactor * total(rows_[row].pull[axis]);
      }
    }
  }

 private:
  using V = hn::Vec<PackTag<Real>>;
  static constexpr PackTag<Real> kTag{};
  static constexpr auto kFactor = static_cast<Real>(kNewtonFactor);

  struct Row {
    std::array<V, 3> position;
    V mass;
    std::array<V, 3> pull;
    V depth;
  };

  /// `values`, which start at `lane`, with zeros up to and including lane `last`.
  static HWY_INLINE V only_after(std::size_t last, std::size_t lane, V values) {
    const V lanes = hn::Iota(kTag, static_cast<Real>(lane));
    return hn::IfThenElseZero(hn::Gt(lanes, hn::Set(kTag, static_cast<Real>(last))), values);
  }

  std::array<Row, kRowCount> rows_;
  V softening_squared_;
  std::size_t first_;
};

template <typename Real>
void attract(std::span<const BodyPack<Real>> packs, std::size_t own, std::span<const int> partners,
             double softening, std::span<BodyField<Real>> fields) {
  // Kept apart until the end, since a vector load stalls on lanes that were just stored singly.
  BodyField<Real> on_rows;
  for (std::size_t first = 0; first < packs[own].count; first += Rows<Real>::kRowCount) {
    Rows<Real> rows(packs[own], first, softening);
    rows.template meet<true>(packs[own], fields[own]);
    for (const int partner : partners) {
      if (std::is_same_v<Real, float> && packs[own].unit_masses && packs[partner].unit_masses) {
        rows.template meet<false, true>(packs[partner], fields[partner]);
      } else {
        rows.template meet<false>(packs[partner], fields[partner]);
      }
    }
    rows.add_to(on_rows);
  }
  fields[own] += on_rows;
}

// Highway dispatches to functions, not templates.
void attract_floats(std::span<const BodyPack<float>> packs, std::size_t own,
                    std::span<const int> partners, double softening,
                    std::span<BodyField<float>> fields) {
  attract(packs, own, partners, softening, fields);
}

void attract_doubles(std::span<const BodyPack<double>> packs, std::size_t own,
                     std::span<const int> partners, double softening,
                     std::span<BodyField<double>> fields) {
  attract(packs, own, partners, softening, fields);
}

}  // namespace
}  // namespace poise::nbody::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::nbody {

HWY_EXPORT(attract_floats);
HWY_EXPORT(attract_doubles);

void attract_bodies(std::span<const BodyPack<float>> packs, std::size_t own,
                    std::span<const int> partners, double softening,
                    std::span<BodyField<float>> fields) {
  HWY_DYNAMIC_DISPATCH(attract_floats)(packs, own, partners, softening, fields);
}

void attract_bodies(std::span<const BodyPack<double>> packs, std::size_t own,
                    std::span<const int> partners, double softening,
                    std::span<BodyField<double>> fields) {
  HWY_DYNAMIC_DISPATCH(attract_doubles)(packs, own, partners, softening, fields);
}

}  // namespace poise::nbody
#endif
