#pragma once

#include <glm/vec2.hpp>

#include "modes/campaign/shelf.hpp"

// The picker is a strip of sheets, chapter after chapter, that a cursor walks along.
namespace poise::campaign {

/// One card sideways, on to the next sheet at an edge, or one row up or down.
Place nudged(const Shelf& shelf, Place cursor, glm::ivec2 way);

/// The first card of the next (1) or previous (-1) sheet, or `cursor` if there is none.
Place turned(const Shelf& shelf, Place cursor, int way);

}  // namespace poise::campaign
