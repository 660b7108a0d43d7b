#pragma once

#include "sim/sand/bed.hpp"
#include "sim/sand/pose.hpp"

// Where the tray meets the floor's sand, at each end of the beam. A `side` is -1 or 1.
namespace poise::sand {

/// The way off the tray's end.
Outlet end_outlet(const Bed& tray, int side);

/// How far from the pivot the tray ends: at the lip's outer face, or beyond it against a pile.
float tray_reach(const Bed& tray, int side);

/// Decides at each end which way sand crosses: outward, unless the floor's pile has buried the lip.
/// Never both, so no grain can go round in circles.
void join_beds(Bed& tray, Bed& floor, Pose pose);

}  // namespace poise::sand
