#pragma once

#include "modes/ballast/gimbal_picture.hpp"
#include "modes/ballast/sand_picture.hpp"
#include "modes/tilt/board/board_picture.hpp"

namespace poise::ballast {

struct Spout {
  glm::dvec2 aim;
  bool glides;  ///< toward its aim, for a bot, whose aim jumps
};

/// Draws one level's game.
class Picture {
 public:
  explicit Picture(const Level& level);

  /// After each step: starts the sparks and flashes that it calls for.
  void notice(const Game& game, bool was_over);

  /// Draws between `before`, a step ago, and the game as it is.
  void draw(const Game& game, const tilt::Moment& before, Spout spout, const gfx::Camera& camera,
            const Frame& frame);

 private:
  void add_spout(const Game& game);
  void add_lean(const Game& game, const tilt::Ball& ball, float seconds);
  void add_open_pits(const Game& game);

  tilt::Stage stage_;
  tilt::BoardPicture board_;
  GimbalPicture gimbal_;
  SandPicture sand_;
  gfx::Mesh spout_;
  gfx::Mesh iron_;
  gfx::Mesh cross_;
  gfx::Mesh chevron_;
  glm::vec2 spout_place_{};
  glm::vec2 lean_{};  // the slope to come, as a share of the steepest
};

}  // namespace poise::ballast
