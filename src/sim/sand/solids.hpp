#pragma once

#include "sim/sand/bed.hpp"
#include "sim/sand/level.hpp"
#include "sim/sand/pose.hpp"

// How the solid things shape the two beds: the tray (plank, lips and iron, in the beam's frame) and
// the floor (with the fulcrum, in the world's).
namespace poise::sand {

/// It has spare columns past each lip, which hold nothing until junction.hpp gives them a base.
Bed make_tray(int grains_per_gram, const Weight& weight);
Bed make_floor(int grains_per_gram);

/// Stops the tray's columns at the ceiling and the walls.
void limit_tray(Bed& tray, Pose pose);

/// Stops the floor's columns at the beam and the ceiling.
void limit_floor(Bed& floor, Pose pose);

/// Whether a beam at `pose` would be clear of the sand on the floor.
bool beam_fits(const Bed& floor, Pose pose);

/// On `side` (-1 or 1), the innermost floor column that lies open to the sky.
int first_open_column(const Grid& floor, Pose pose, int side);

/// On `side`, the column next to the lip.
int last_plank_column(const Grid& tray, int side);

}  // namespace poise::sand
