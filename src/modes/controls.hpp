#pragma once

#include <algorithm>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

namespace poise {

/// What a shortcut or a HUD button asks for.
enum class Command : std::uint8_t {
  reset,
  retry,
  undo,
  toggle_bot,
  toggle_ghost,
  toggle_pause,
  single_step,
  hint,
  levels,
  next,
  next_mode,
  previous_mode
};

/// What the player did since the last frame, free of any device's details.
struct Controls {
  struct ButtonChange {
    bool down;
    glm::vec2 pointer;
  };

  std::optional<glm::vec2> pointer{};  ///< in window points; none while it is elsewhere
  std::vector<ButtonChange> button{};  ///< the primary one, in order
  glm::vec2 swivel{};                  ///< how far the pointer moved with the secondary one down
  float wheel = 0.0F;                  ///< notches away from the player
  bool shift = false;
  glm::vec2 arrows{};  ///< direction keys held or tapped: -1, 0 or 1 each, with y down
  glm::vec2 stick{};   ///< of length 0 to 1, with y down
  std::vector<Command> commands{};
  bool action = false;               ///< Space or a pad's A, held or tapped: pour, or open
  std::optional<int> digit{};        ///< 1 to 9, just pressed
  std::vector<glm::ivec2> nudges{};  ///< each press of a direction, or flick of a stick, for menus

  [[nodiscard]] bool has(Command command) const {
    return std::ranges::find(commands, command) != commands.end();
  }
};

}  // namespace poise
