#pragma once

#include "modes/controls.hpp"
#include "sim/sand/game.hpp"
#include "ui/canvas.hpp"

namespace poise::sand {

/// The Sandbox's weights, and dragging them between their shelf and the beam.
class Shelf {
 public:
  /// Takes from `controls` what belongs to a drag, so that it pours nothing. Returns the move that
  /// a drag has just ended in.
  std::optional<Carry> follow(Controls& controls, const ui::Screen& screen, const Game& game);
  void let_go() { held_.reset(); }

  /// The shelf's card, and the weight that is in hand or under the pointer.
  void draw(const ui::Canvas& canvas, const Game& game) const;

 private:
  std::optional<int> held_;
  std::optional<int> hovered_;
  glm::vec2 pointer_{};
};

}  // namespace poise::sand
