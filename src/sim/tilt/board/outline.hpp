#pragma once

#include <functional>
#include <vector>

#include "sim/tilt/board/board.hpp"

// A board's cells as shapes, for drawing it and for measuring how near a drop is.
namespace poise::tilt {

std::vector<Patch> patches_of(const Board& board);

/// The lines between two floors for which `divides` holds, each with `inside` on its right.
std::vector<Segment> borders(const Board& board,
                             const std::function<bool(Floor inside, Floor outside)>& divides);

}  // namespace poise::tilt
