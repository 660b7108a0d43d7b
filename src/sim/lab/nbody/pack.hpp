#pragma once

#include <array>
#include <cstddef>

#include "sim/lab/nbody/terms.hpp"

// The kernels' data: sixteen bodies or cells side by side, so that each quantity fills the widest
// vector. Everything here has G = 1.
namespace poise::nbody {

inline constexpr std::size_t kPackSize = 16;
inline constexpr std::size_t kWidestVectorBytes = 64;

template <typename Real>
using Lanes = std::array<Real, kPackSize>;

/// Picks one member's value out of each quantity that it is given.
inline auto in_lane(std::size_t lane) {
  return [lane](const Lanes<float>& quantity) { return quantity[lane]; };
}

/// Lanes beyond `count` are massless and sit on the first member, so they need no mask.
template <typename Real, std::size_t Moments>
struct alignas(kWidestVectorBytes) Pack {
  std::array<Lanes<Real>, 3> position{};
  std::array<Lanes<Real>, Moments> moments{};  ///< Σ mass·offsetⁿ/n!; the first is the mass
  Lanes<int> members{};                        ///< the body, or the pack below, in each lane
  std::size_t count = 0;
  bool unit_masses = false;  ///< every lane has a mass of exactly 1
};

/// The derivatives of Σ mass/distance at each member of a pack, by term: the depth of the
/// potential, then the three components of acceleration, then the tides.
template <typename Real, std::size_t Terms>
struct alignas(kWidestVectorBytes) Field {
  std::array<Lanes<Real>, Terms> terms{};

  Field& operator+=(const Field& other) {
    for (std::size_t term = 0; term < Terms; ++term) {
      for (std::size_t lane = 0; lane < kPackSize; ++lane) {
        terms[term][lane] += other.terms[term][lane];
      }
    }
    return *this;
  }
};

template <typename Real>
using BodyPack = Pack<Real, 1>;
template <typename Real>
using BodyField = Field<Real, terms_up_to(1)>;

/// A whole pack as seen from afar.
struct Cell {
  std::array<float, 3> centre{};  ///< of mass
  std::array<float, kMomentCount> moments{};
  float radius = 0.0F;  ///< no body lies farther from the centre
};

struct CellPack : Pack<float, kMomentCount> {
  alignas(kWidestVectorBytes) Lanes<float> radius{};
  Lanes<float> sensitivity{};  ///< what an error of 1 in its acceleration counts for
  bool holds_leaves = false;   ///< its members are packs of bodies rather than of cells
};
using CellField = Field<float, kTermCount>;

/// A lane of a pack of cells.
struct CellId {
  std::size_t index = 0;

  static CellId at(std::size_t pack, std::size_t lane) { return {pack * kPackSize + lane}; }
  [[nodiscard]] std::size_t pack() const { return index / kPackSize; }
  [[nodiscard]] std::size_t lane() const { return index % kPackSize; }
};

}  // namespace poise::nbody
