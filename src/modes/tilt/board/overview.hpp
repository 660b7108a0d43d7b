#pragma once

#include <glm/vec2.hpp>

#include "gfx/camera.hpp"

namespace poise::tilt {

/// Shows the whole of a board that lies about the origin, at any slope up to `steepest`. `pitch` is
/// in radians above the horizontal.
gfx::Camera camera_over(Rect area, glm::dvec2 half_size, double steepest, float pitch = 0.84F);

}  // namespace poise::tilt
