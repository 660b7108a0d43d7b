#pragma once

#include <cstddef>
#include <span>

#include "sim/lab/nbody/pack.hpp"

// The tree's one trade of speed for accuracy. A series of order p that carries the pull of a source
// to a sink errs by about pull × angleᵖ, where the angle is their radii over their softened
// distance. What counts is that error as a share of all the pull on the sink, so light neighbours
// in a dense core may come very close. The numbers are fitted to hold the RMS force error near
// 0.2%.
namespace poise::nbody {

/// A source's radius counts for less than a sink's, since errors average out over its bodies.
inline constexpr float kSourceWeight = 0.3F;

// The most that pull × angleᵖ × the sink's sensitivity may be.
inline constexpr float kFullOrderTolerance = 4.1e-3F;
inline constexpr float kLowerOrderTolerance = 1.5e-3F;

/// Of both radii together. At 1 the cells may touch, and the series need not converge.
inline constexpr float kWidestAngle = 0.94F;

/// How much an error counts in a cell `level` levels above the leaves, of which there are `leaves`.
float error_weight(std::size_t level, std::size_t leaves);

/// Sets each cell's sensitivity to `weight` over a rough estimate of the pull on it, from the few
/// coarse `sources` that together hold all the mass.
void set_sensitivity(CellPack& pack, std::span<const CellPack> sources, float weight,
                     float softening);

}  // namespace poise::nbody
