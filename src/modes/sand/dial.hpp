#pragma once

#include "gfx/shapes.hpp"
#include "sim/sand/torque.hpp"
#include "ui/canvas.hpp"

namespace poise::sand {

/// The scale under the pivot. Its needle swings toward the heavier side; a second one, the colour
/// of sand, shows where the sand that is still moving will take it.
class Dial {
 public:
  void follow(Torque now, Torque forecast, float seconds);

  /// `won` runs from 0 to 1 as a win lights the dial.
  void draw(gfx::Shapes& shapes, float won) const;
  static void label(const ui::Canvas& canvas, const gfx::FlatView& view);

 private:
  float needle_ = 0.0F;  // rad from straight down, toward the right
  float forecast_ = 0.0F;
};

}  // namespace poise::sand
