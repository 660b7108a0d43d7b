#pragma once

#include "app/request.hpp"

namespace poise {

/// Opens the window and runs the frame loop until the player quits.
void play(const PlayRequest& request);

}  // namespace poise
