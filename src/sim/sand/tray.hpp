#pragma once

#include "sim/sand/bed.hpp"
#include "sim/sand/level.hpp"
#include "sim/sand/pose.hpp"

// How the solid things shape a tray: the bed on a beam, in that beam's frame. A `side` is -1 or 1.
namespace poise::sand {

/// Where the level floods, it has spare columns past each lip, which hold nothing until
/// junction.hpp gives them a base.
Bed make_tray(const Level& level, const BeamPlan& plan);

/// Stands the dividers and the weights, where they are now, on the plank.
void furnish_tray(Bed& tray, const BeamPlan& plan);

/// Tilts the tray, and stops its columns at the ceiling and the walls.
void limit_tray(Bed& tray, const BeamPlan& plan, Pose pose);

/// Also stops them at whatever part of a line in the box is above the plank.
void limit_tray_under(Bed& tray, Pose pose, glm::vec2 from, glm::vec2 to);

/// The column next to the lip.
int last_plank_column(const Grid& tray, const BeamPlan& plan, int side);

/// The way off the tray's end.
Outlet end_outlet(const Bed& tray, const BeamPlan& plan, int side);

/// Where along the beam the tray ends: at each lip's outer face, or beyond it against a pile.
glm::vec2 tray_ends(const Bed& tray, const BeamPlan& plan);

}  // namespace poise::sand
