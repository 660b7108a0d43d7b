#pragma once

#include "modes/tilt/board/stage.hpp"
#include "sim/tilt/game.hpp"

namespace poise::tilt {

/// Draws the arcade: the square with its warning rim, the ball and the coins.
class Picture {
 public:
  Picture();

  /// Draws between `before`, a step ago, and the game as it is.
  void draw(Stage& stage, const Game& game, const Moment& before, const gfx::Camera& camera,
            const Frame& frame);

 private:
  void sense_danger(const Game& game, float seconds);

  gfx::Mesh slab_;
  glm::vec3 danger_{};  // see platform.frag
};

}  // namespace poise::tilt
