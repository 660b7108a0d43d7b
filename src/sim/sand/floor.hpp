#pragma once

#include "sim/sand/bed.hpp"
#include "sim/sand/stance.hpp"

// How the fulcrum and the beams bound the bed on the floor, which is in the world's frame.
namespace poise::sand {

/// A fulcrum that moves runs behind the sand; any other is solid.
Bed make_floor(const Level& level);

/// Stops the floor's columns at the beams and the ceiling.
void limit_floor(Bed& floor, const Level& level, const Poses& poses);

/// Whether beams at `poses` would be clear of the sand on the floor.
bool beams_fit(const Bed& floor, const Level& level, const Poses& poses);

/// On `side` (-1 or 1) of a beam, the innermost floor column that is not beneath it.
int first_open_column(const Grid& floor, const BeamPlan& plan, Pose pose, int side);

}  // namespace poise::sand
