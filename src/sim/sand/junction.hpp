#pragma once

#include "sim/sand/tray.hpp"

namespace poise::sand {

/// Where a tray meets the floor's sand, decides at each end which way sand crosses: outward, unless
/// the floor's pile has buried the lip. Never both, so no grain can go round in circles.
void join_beds(Bed& tray, Bed& floor, const BeamPlan& plan, Pose pose);

}  // namespace poise::sand
