#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_reduce.h>

#include <algorithm>
#include <functional>
#include <span>

#include "sim/lab/nbody/bodies.hpp"
#include "sim/lab/nbody/pack.hpp"
#include "sim/lab/nbody/threads.hpp"

// From bodies to packs, and from the packs' fields back to the bodies.
namespace poise::nbody {

/// Runaways pull from no farther out than this, so that powers of distance fit in a float.
inline constexpr double kHorizon = 1e8;

template <typename Real>
std::array<Real, 3> within_horizon(glm::dvec3 position) {
  const auto held = [](double value) {
    return static_cast<Real>(std::clamp(value, -kHorizon, kHorizon));
  };
  return {held(position.x), held(position.y), held(position.z)};
}

/// Most stars of a crowd weigh the same, and the pair kernel is quicker where that is 1.
inline double unit_of_mass(const Bodies& bodies) {
  const double typical = bodies.mass[bodies.size() / 2];
  return typical > 0.0 ? typical : 1.0;
}

/// Puts the bodies that `members` lists, 1 to kPackSize of them, into `pack`. The first of them is
/// at `position_of(0)`.
template <typename Real, typename PositionOf>
void fill(BodyPack<Real>& pack, std::span<const int> members, const Bodies& bodies,
          const PositionOf& position_of) {
  const double unit = unit_of_mass(bodies);
  pack.count = members.size();
  for (std::size_t lane = 0; lane < kPackSize; ++lane) {
    const bool used = lane < pack.count;
    const int body = members[used ? lane : 0];
    const std::array<Real, 3> position = position_of(used ? lane : 0);
    for (std::size_t axis = 0; axis < 3; ++axis) {
      pack.position[axis][lane] = position[axis];
    }
    pack.moments[0][lane] = used ? static_cast<Real>(bodies.mass[body] / unit) : 0;
    pack.members[lane] = body;
  }
  pack.unit_masses = std::ranges::count(pack.moments[0], Real{1}) == std::ptrdiff_t{kPackSize};
}

/// Sets every body's acceleration from `field_of(pack)`, and returns the potential energy.
template <typename Real, typename FieldOf>
double unpack(std::span<const BodyPack<Real>> packs, const FieldOf& field_of, Gravity gravity,
              Bodies& bodies) {
  const double unit = unit_of_mass(bodies);
  const auto unpack_run = [&](const tbb::blocked_range<std::size_t>& run, double depth) {
    for (std::size_t index = run.begin(); index < run.end(); ++index) {
      const BodyPack<Real>& pack = packs[index];
      const auto [depths, x, y, z] = field_of(index).terms;
      for (std::size_t lane = 0; lane < pack.count; ++lane) {
        bodies.acceleration[pack.members[lane]] =
            gravity.constant * unit * glm::dvec3(x[lane], y[lane], z[lane]);
        depth += static_cast<double>(pack.moments[0][lane] * depths[lane]);
      }
    }
    return depth;
  };
  const tbb::blocked_range<std::size_t> all(0, packs.size(), kPacksPerTask);
  const double depth = all.is_divisible()
                           ? tbb::parallel_deterministic_reduce(all, 0.0, unpack_run, std::plus())
                           : unpack_run(all, 0.0);
  return -0.5 * gravity.constant * unit * unit * depth;  // each pair is in the sum twice
}

}  // namespace poise::nbody
