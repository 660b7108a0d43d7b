#pragma once

#include "gfx/shapes.hpp"
#include "sim/sand/torque.hpp"
#include "ui/canvas.hpp"

namespace poise::sand {

/// The scale under a pivot. Its needle swings toward the heavier side; a second one, the colour
/// of sand, shows where the sand that is still moving will take it.
class Dial {
 public:
  /// `size` is 1 for Classic's.
  void place(glm::vec2 pivot, float size);
  void follow(Torque now, Torque forecast, float seconds);

  /// `lit` runs from 0 to 1 as its beam comes into balance.
  void draw(gfx::Shapes& shapes, float lit) const;
  /// A small dial has no figures.
  void label(const ui::Canvas& canvas, const gfx::FlatView& view) const;

 private:
  glm::vec2 pivot_{};
  float size_ = 1.0F;
  float needle_ = 0.0F;  // rad from straight down, toward the right
  float forecast_ = 0.0F;
};

}  // namespace poise::sand
