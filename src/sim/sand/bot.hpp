#pragma once

#include "sim/sand/game.hpp"

namespace poise::sand {

/// Plays Classic with a player's input, knowing only what the screen shows. It spreads the missing
/// torque over as few clicks as it can, as far out as the pile will fit without spilling.
class Bot {
 public:
  Input next_input(const Game& game);

 private:
  float x_ = 0.0F;
  int steps_to_wait_ = 0;
};

}  // namespace poise::sand
