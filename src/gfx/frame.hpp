#pragma once

#include <cstdint>
#include <functional>
#include <glm/vec2.hpp>
#include <vector>

#include "core/color.hpp"

namespace poise::gfx {

/// Clears the target and sets the state that every pass expects and restores: premultiplied
/// blending on, no depth test, point sizes from the shader.
void begin_frame(glm::ivec2 pixels, Color ground);

/// The largest point sprite that the driver draws, in pixels.
float largest_point_size();

/// Whether the processor is doing the drawing, so that cheaper effects are wise.
bool is_software_renderer();

/// Runs `draw` into a hidden target and returns its RGB rows, top first. The window's own pixels
/// are undefined while it is covered or minimised.
std::vector<std::uint8_t> capture(glm::ivec2 pixels, const std::function<void()>& draw);

}  // namespace poise::gfx
