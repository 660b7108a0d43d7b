#include "app/keymap.hpp"

#include <fmt/core.h>

namespace poise {
namespace {

constexpr std::array kBindings{
    Binding{Command::up, "W", "Up", SDL_CONTROLLER_BUTTON_DPAD_UP, "↑", true},
    Binding{Command::left, "A", "Left", SDL_CONTROLLER_BUTTON_DPAD_LEFT, "←", true},
    Binding{Command::down, "S", "Down", SDL_CONTROLLER_BUTTON_DPAD_DOWN, "↓", true},
    Binding{Command::right, "D", "Right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "→", true},
    Binding{Command::toggle_pause, "Space", "Pour, pause a lab", SDL_CONTROLLER_BUTTON_A, "A",
            true},
    Binding{Command::undo, "Ctrl+Z", "Undo", SDL_CONTROLLER_BUTTON_X, "X"},
    Binding{Command::retry, "R", "Start again", SDL_CONTROLLER_BUTTON_Y, "Y"},
    Binding{Command::reset, "N", "New seed", SDL_CONTROLLER_BUTTON_LEFTSTICK, "L3"},
    Binding{Command::toggle_bot, "B", "Bot", SDL_CONTROLLER_BUTTON_RIGHTSTICK, "R3"},
    Binding{Command::hint, "H", "Hint", SDL_CONTROLLER_BUTTON_BACK, "Back"},
    Binding{Command::toggle_ghost, "G", "Ghost", SDL_CONTROLLER_BUTTON_BACK, "Back"},
    Binding{Command::single_step, "T", "Step a lab", SDL_CONTROLLER_BUTTON_BACK, "Back"},
    Binding{Command::levels, "L", "Levels", SDL_CONTROLLER_BUTTON_B, "B"},
    Binding{Command::pointer, "P", "Steer the pointer", kLeftTrigger, "LT"},
    Binding{Command::mute, "M", "Mute"},
    Binding{Command::next, "Return", "", kRightTrigger, "RT"},
    Binding{Command::next_mode, "Tab", "", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "RB"},
    Binding{Command::previous_mode, "Tab", "", SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "LB"},
    Binding{Command::menu, "Escape", "", SDL_CONTROLLER_BUTTON_START, "Start"},
    Binding{Command::help, "F1"},
    Binding{Command::meter, "F3"},
    Binding{Command::fullscreen, "F11"},
    Binding{Command::screenshot, "F12"},
};

constexpr std::string_view kControl = "Ctrl+";

/// First the letters that steer on a US keyboard, since a layout that moves one sets it free.
constexpr std::string_view kSpareLetters = "wasdefcqvxzyuiojkbghlmnprt";
static_assert(kSpareLetters.size() > kBindings.size(), "one of them is always free");

/// Ranges of places that cannot be bound: the digits to Tab, the function keys to the keypad, and
/// the modifiers.
constexpr std::array<std::pair<SDL_Scancode, SDL_Scancode>, 4> kFixedPlaces{{
    {SDL_SCANCODE_1, SDL_SCANCODE_ESCAPE},
    {SDL_SCANCODE_TAB, SDL_SCANCODE_TAB},
    {SDL_SCANCODE_CAPSLOCK, SDL_SCANCODE_KP_0},
    {SDL_SCANCODE_LCTRL, SDL_SCANCODE_RGUI},
}};

const Binding& binding_of(Command command) {
  return *std::ranges::find(kBindings, command, &Binding::command);
}

/// The letter on a key. A layout without Latin letters has them where a US keyboard does.
SDL_Keycode letter_on(SDL_Scancode place, SDL_Keycode symbol) {
  constexpr SDL_Keycode kLastAscii = 127;
  if (place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z && symbol > kLastAscii) {
    return SDLK_a + (place - SDL_SCANCODE_A);
  }
  return symbol == SDLK_KP_ENTER ? SDLK_RETURN : symbol;
}

}  // namespace

std::span<const Binding> bindings() { return kBindings; }

Keymap::Key Keymap::Key::named(const std::string& name) {
  const bool control = SDL_strncasecmp(name.c_str(), kControl.data(), kControl.size()) == 0;
  return {SDL_GetScancodeFromName(name.c_str()),
          SDL_GetKeyFromName(name.c_str() + (control ? kControl.size() : 0)), control};
}

Keymap::Key Keymap::Key::of(const SDL_Keysym& pressed) {
  return {pressed.scancode, letter_on(pressed.scancode, pressed.sym),
          (pressed.mod & (KMOD_CTRL | KMOD_GUI)) != 0};
}

std::string Keymap::Key::name(bool by_position) const {
  return by_position ? SDL_GetScancodeName(place)
                     : std::string(control ? kControl : "") + SDL_GetKeyName(letter);
}

bool Keymap::Key::is_free(bool by_position) const {
  const bool known = by_position ? *SDL_GetScancodeName(place) != '\0' : letter != SDLK_UNKNOWN;
  return known && std::ranges::none_of(kFixedPlaces, [this](const auto& range) {
           return place >= range.first && place <= range.second;
         });
}

Keymap::Keymap(const store::KeyNames& chosen) {
  for (const Binding& binding : kBindings) {
    Key& key = keys_[binding.command] = Key::named(binding.key);
    const auto entry = chosen.find(name_of(binding.command));
    if (entry == chosen.end()) {
      continue;
    }
    if (const Key wanted = Key::named(entry->second);
        !binding.label.empty() && wanted.is_free(binding.by_position)) {
      key = wanted;
    } else {
      complaints_.push_back(fmt::format("settings.toml: key_{} cannot be '{}', so it is {}.",
                                        entry->first, entry->second, binding.key));
    }
  }
  move_covered_shortcuts(chosen);
}

// Colemak, for one, has its R where S steers. A default gives way to a key that was chosen.
void Keymap::move_covered_shortcuts(const store::KeyNames& chosen) {
  const auto uses_of = [this](SDL_Keycode letter) {
    return std::ranges::count_if(kBindings, [&](const Binding& binding) {
      const Key key = binding.by_position ? key_of(binding.command) : keys_.at(binding.command);
      return key.letter == letter && !key.control;
    });
  };
  for (const bool of_chosen : {false, true}) {
    for (const Binding& binding : kBindings) {
      Key& key = keys_.at(binding.command);
      const bool movable = !binding.by_position && !binding.label.empty() && !key.control;
      if (movable && chosen.contains(name_of(binding.command)) == of_chosen &&
          uses_of(key.letter) > 1) {
        key.letter = static_cast<unsigned char>(*std::ranges::find_if(
            kSpareLetters, [&](unsigned char letter) { return uses_of(letter) == 0; }));
      }
    }
  }
}

std::optional<Command> Keymap::command_of(const SDL_Keysym& pressed) const {
  const Key key = Key::of(pressed);
  if (key.letter == SDLK_TAB && (pressed.mod & KMOD_ALT) != 0) {
    return std::nullopt;  // the desktop's
  }
  if (key.letter == SDLK_TAB && (pressed.mod & KMOD_SHIFT) != 0) {
    return Command::previous_mode;
  }
  const auto* const found = std::ranges::find_if(kBindings, [&](const Binding& binding) {
    const Key& bound = keys_.at(binding.command);
    return binding.by_position ? bound.place == key.place && !key.control
                               : bound.letter == key.letter && bound.control == key.control;
  });
  return found != kBindings.end() ? std::optional(found->command) : std::nullopt;
}

Keymap::Key Keymap::key_of(Command command) const {
  const Key key = keys_.at(command);
  if (binding_of(command).by_position) {
    return {key.place, letter_on(key.place, SDL_GetKeyFromScancode(key.place)), false};
  }
  const SDL_Scancode place = SDL_GetScancodeFromKey(key.letter);
  return {place != SDL_SCANCODE_UNKNOWN ? place : key.place, key.letter, key.control};
}

std::string Keymap::label_of(Command command) const {
  switch (command) {
    case Command::next:
      return "Enter";
    case Command::menu:
      return "Esc";
    case Command::previous_mode:
      return "Shift+Tab";
    default:
      return key_of(command).name(false);
  }
}

ui::Prompts Keymap::prompts(ui::Device in_hand) const {
  ui::Prompts prompts{.names = {{"zoom", {"Page Up,  Page Down", "Right stick"}},
                                {"shift", {"Shift", "X"}},
                                {"back", {label_of(Command::menu), "B"}}},
                      .in_hand = in_hand};
  for (const Binding& binding : kBindings) {
    prompts.names[std::string(name_of(binding.command))] = {label_of(binding.command),
                                                            std::string(binding.button_name)};
  }
  const std::string letters = prompts.fill("{up}{left}{down}{right}", ui::Device::keyboard);
  const bool one_each = letters.size() == std::string_view("WASD").size();
  prompts.names["move"] = {one_each ? letters + " or the arrows" : "the arrows", "the stick"};
  return prompts;
}

store::KeyNames Keymap::rebinding(Command command, const SDL_Keysym& pressed) const {
  store::KeyNames changes;
  const auto bind = [&changes](Command bound, Key key) {
    changes[std::string(name_of(bound))] = key.name(binding_of(bound).by_position);
  };
  SDL_Keysym plain = pressed;
  plain.mod = binding_of(command).by_position ? Uint16{KMOD_NONE} : pressed.mod;
  if (const Key key = Key::of(plain); key.is_free(binding_of(command).by_position)) {
    if (const std::optional<Command> rival = command_of(plain)) {
      bind(*rival, key_of(command));
    }
    bind(command, key);
  }
  return changes;
}

}  // namespace poise
