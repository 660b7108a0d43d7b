#pragma once

#include "modes/campaign/shelf.hpp"
#include "modes/controls.hpp"
#include "ui/canvas.hpp"

namespace poise::campaign {

/// Draws the chapters and the sheet of cards that `cursor` is on. The pointer moves the cursor, and
/// a click on a card presses Command::next.
void draw_picker(const ui::Canvas& canvas, const Shelf& shelf, const store::Progress& progress,
                 Place& cursor, std::vector<Command>& pressed);

}  // namespace poise::campaign
