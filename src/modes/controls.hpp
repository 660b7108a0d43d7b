#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>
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
  previous_mode,
  menu,
  help,
  pointer,
  mute,
  fullscreen,
  screenshot,
  meter,
  picker,
  quit,
  // These are only ever held, and reach a mode as Controls::arrows.
  up,
  down,
  left,
  right
};

/// In prompts and in the settings file. The key that pauses a lab is the games' action key.
constexpr std::string_view name_of(Command command) {
  constexpr std::array<std::string_view, static_cast<std::size_t>(Command::right) + 1> kNames{
      "reset",   "retry",  "undo",       "bot",        "ghost",         "action", "step",
      "hint",    "levels", "next",       "next_mode",  "previous_mode", "menu",   "help",
      "pointer", "mute",   "fullscreen", "screenshot", "meter",         "picker", "quit",
      "up",      "down",   "left",       "right"};
  return kNames.at(static_cast<std::size_t>(command));
}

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
  float sensitivity = 1.0F;  ///< how much faster than usual a held direction should build up

  [[nodiscard]] bool has(Command command) const {
    return std::ranges::find(commands, command) != commands.end();
  }
};

}  // namespace poise
