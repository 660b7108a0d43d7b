#include "app/devices.hpp"

#include <array>

namespace poise {
namespace {

struct Shortcut {
  SDL_Keycode key;
  bool with_control;
  Command command;
};

constexpr std::array kShortcuts{
    Shortcut{SDLK_n, false, Command::reset},
    Shortcut{SDLK_r, false, Command::retry},
    Shortcut{SDLK_b, false, Command::toggle_bot},
    Shortcut{SDLK_z, true, Command::undo},
};

/// The letter on the key. A layout without Latin letters has them where a US keyboard does.
SDL_Keycode letter_of(const SDL_Keysym& key) {
  constexpr SDL_Keycode kLastAscii = 127;
  const bool letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return letter_key && key.sym > kLastAscii ? SDLK_a + (key.scancode - SDL_SCANCODE_A) : key.sym;
}

}  // namespace

void Devices::begin_frame() {
  controls_.button.clear();
  controls_.commands.clear();
  lost_focus_ = false;
  regained_focus_ = false;
}

bool Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_WINDOWEVENT:
      handle_window(event.window);
      break;
    case SDL_MOUSEMOTION:
      controls_.pointer = {event.motion.x, event.motion.y};
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return handle_button(event.button);
    case SDL_KEYDOWN:
      handle_key(event.key);
      break;
    default:
      break;
  }
  return true;
}

void Devices::handle_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    focused_ = false;
    lost_focus_ = true;
  } else if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
    regained_focus_ = regained_focus_ || !focused_;
    focused_ = true;
  } else if (event.event == SDL_WINDOWEVENT_LEAVE) {
    controls_.pointer = Controls{}.pointer;
  }
}

bool Devices::handle_button(const SDL_MouseButtonEvent& event) {
  const bool down = event.state == SDL_PRESSED;
  if (down && (!focused_ || regained_focus_)) {
    SDL_RaiseWindow(SDL_GetWindowFromID(event.windowID));
    return false;
  }
  if (event.button == SDL_BUTTON_LEFT) {
    controls_.button.push_back({down, {event.x, event.y}});
  }
  return true;
}

void Devices::handle_key(const SDL_KeyboardEvent& event) {
  const bool control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  for (const Shortcut& shortcut : kShortcuts) {
    const bool may_repeat = shortcut.command == Command::undo;
    if (shortcut.key == letter_of(event.keysym) && shortcut.with_control == control &&
        (event.repeat == 0 || may_repeat)) {
      controls_.commands.push_back(shortcut.command);
    }
  }
}

}  // namespace poise
