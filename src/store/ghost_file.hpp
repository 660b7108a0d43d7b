#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/tilt/course/ghost.hpp"

// A ghost's file is text: "poise ghost 1", the number of points, and then x, y and z for each step
// in whole sixteenths.
namespace poise::store {

inline constexpr std::string_view kGhostFolder = "ghosts";

std::string write_ghost(const tilt::Ghost& ghost);

/// None if it is damaged, or of a later version.
std::optional<tilt::Ghost> read_ghost(const std::string& text);

}  // namespace poise::store
