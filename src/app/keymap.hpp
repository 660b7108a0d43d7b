#pragma once

#include <SDL.h>

#include <map>
#include <span>

#include "modes/controls.hpp"
#include "store/preferences.hpp"
#include "ui/prompts.hpp"

namespace poise {

/// SDL's buttons, and after them the two triggers.
using PadButton = int;
inline constexpr PadButton kLeftTrigger = SDL_CONTROLLER_BUTTON_MAX;
inline constexpr PadButton kRightTrigger = kLeftTrigger + 1;

struct Binding {
  Command command;
  const char* key;           ///< as SDL names it
  std::string_view label{};  ///< on the settings screen; none if the key is fixed
  PadButton button = SDL_CONTROLLER_BUTTON_INVALID;
  std::string_view button_name{};
  /// For what is held down, so that WASD is ZQSD on a French keyboard. Any other key is known by
  /// its letter.
  bool by_position = false;
};

/// Every key and button, with its default.
std::span<const Binding> bindings();

/// Which key gives which command.
class Keymap {
 public:
  explicit Keymap(const store::KeyNames& chosen = {});

  [[nodiscard]] std::optional<Command> command_of(const SDL_Keysym& pressed) const;
  /// Of a command that is bound by position.
  [[nodiscard]] SDL_Scancode place_of(Command command) const { return keys_.at(command).place; }
  /// As the present layout labels it.
  [[nodiscard]] std::string label_of(Command command) const;
  [[nodiscard]] ui::Prompts prompts(ui::Device in_hand) const;

  /// What to save so that `pressed` gives `command`. Whatever had that key gets the one that is set
  /// free. Nothing if the key has a fixed use.
  [[nodiscard]] store::KeyNames rebinding(Command command, const SDL_Keysym& pressed) const;

  /// One line for each chosen key that could not be used.
  [[nodiscard]] const std::vector<std::string>& complaints() const { return complaints_; }

 private:
  /// A binding looks at either the place or the other two.
  struct Key {
    static Key named(const std::string& name);
    static Key of(const SDL_Keysym& pressed);
    [[nodiscard]] std::string name(bool by_position) const;
    [[nodiscard]] bool is_free(bool by_position) const;

    SDL_Scancode place;
    SDL_Keycode letter;
    bool control;
  };

  /// Gives a free letter to each shortcut whose own is on a key with another use.
  void move_covered_shortcuts(const store::KeyNames& chosen);
  /// With both its place and its letter as they are in the present layout.
  [[nodiscard]] Key key_of(Command command) const;

  std::map<Command, Key> keys_;
  std::vector<std::string> complaints_;
};

}  // namespace poise
