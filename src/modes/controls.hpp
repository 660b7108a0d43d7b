#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace poise {

/// What a shortcut or a HUD button asks for.
enum class Command : std::uint8_t { reset, retry, undo, toggle_bot };

/// What the player did since the last frame, free of any device's details.
struct Controls {
  struct ButtonChange {
    bool down;
    glm::vec2 pointer;
  };

  glm::vec2 pointer{-1.0F};          ///< window points
  std::vector<ButtonChange> button;  ///< the primary one, in order
  std::vector<Command> commands;
};

}  // namespace poise
