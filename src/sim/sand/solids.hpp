#pragma once

#include "sim/sand/bed.hpp"
#include "sim/sand/level.hpp"
#include "sim/sand/pose.hpp"

// How the solid things shape the two beds: the tray (plank, lips and iron, in the beam's frame) and
// the floor (with the fulcrum, in the world's).
namespace poise::sand {

Bed make_tray(int grains_per_gram, const Weight& weight);
Bed make_floor(int grains_per_gram);

/// Stops the tray's columns at the ceiling and the walls.
void limit_tray(Bed& tray, Pose pose);

/// Stops the floor's columns at the beam and the ceiling.
void limit_floor(Bed& floor, Pose pose);

/// Whether a beam at `pose` would be clear of the sand on the floor.
bool beam_fits(const Bed& floor, Pose pose);

/// The way over the lip on `side` (-1 or 1).
Outlet lip_outlet(const Grid& tray, int side);

/// Decides at each end of the beam which way sand crosses the lip: outward, unless the floor's
/// pile has buried it. Never both, so no grain can go round in circles.
void join_beds(Bed& tray, Bed& floor, Pose pose);

}  // namespace poise::sand
