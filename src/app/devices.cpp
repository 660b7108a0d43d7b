#include "app/devices.hpp"

#include <algorithm>
#include <array>

namespace poise {
namespace {

// A window manager gives focus first and passes the click on after, perhaps into the next frame.
constexpr int kFramesToRefocus = 2;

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
    Shortcut{SDLK_SPACE, false, Command::toggle_pause},
    Shortcut{SDLK_t, false, Command::single_step},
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
  controls_.swivel = {};
  controls_.wheel = 0.0F;
  tapped_.reset();
  lost_focus_ = false;
  frames_refocusing_ = std::max(frames_refocusing_ - 1, 0);
}

bool Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_WINDOWEVENT:
      handle_window(event.window);
      break;
    case SDL_MOUSEMOTION:
      controls_.pointer = {event.motion.x, event.motion.y};
      if ((event.motion.state & SDL_BUTTON_RMASK) != 0) {
        controls_.swivel += glm::vec2(event.motion.xrel, event.motion.yrel);
      }
      break;
    case SDL_MOUSEWHEEL:
      controls_.wheel += event.wheel.preciseY;
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      return handle_button(event.button);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      handle_key(event.key);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      if (event.cbutton.button == SDL_CONTROLLER_BUTTON_Y) {
        add_command(Command::retry);
      }
      break;
    default:
      pads_.handle(event);
      break;
  }
  return true;
}

const Controls& Devices::controls() {
  // By position, so that WASD is ZQSD on a French keyboard.
  const auto down = [keys = held_ | tapped_](SDL_Scancode one, SDL_Scancode other) {
    return keys[one] || keys[other] ? 1 : 0;
  };
  controls_.arrows = {
      down(SDL_SCANCODE_D, SDL_SCANCODE_RIGHT) - down(SDL_SCANCODE_A, SDL_SCANCODE_LEFT),
      down(SDL_SCANCODE_S, SDL_SCANCODE_DOWN) - down(SDL_SCANCODE_W, SDL_SCANCODE_UP)};
  controls_.shift = down(SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT) != 0;
  controls_.stick = focused_ ? pads_.stick() : glm::vec2();
  return controls_;
}

void Devices::handle_window(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) {
    focused_ = false;
    lost_focus_ = true;
    held_.reset();
  } else if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
    frames_refocusing_ = focused_ ? frames_refocusing_ : kFramesToRefocus;
    focused_ = true;
  } else if (event.event == SDL_WINDOWEVENT_LEAVE) {
    controls_.pointer.reset();
  }
}

bool Devices::handle_button(const SDL_MouseButtonEvent& event) {
  const bool down = event.state == SDL_PRESSED;
  if (down && (!focused_ || frames_refocusing_ > 0)) {
    SDL_RaiseWindow(SDL_GetWindowFromID(event.windowID));
    return false;
  }
  if (event.button == SDL_BUTTON_LEFT) {
    controls_.button.push_back({down, {event.x, event.y}});
  }
  return true;
}

void Devices::handle_key(const SDL_KeyboardEvent& event) {
  const bool down = event.type == SDL_KEYDOWN;
  held_[event.keysym.scancode] = down;
  if (!down) {
    return;
  }
  tapped_[event.keysym.scancode] = true;
  const bool control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  for (const Shortcut& shortcut : kShortcuts) {
    const bool may_repeat =
        shortcut.command == Command::undo || shortcut.command == Command::single_step;
    if (shortcut.key == letter_of(event.keysym) && shortcut.with_control == control &&
        (event.repeat == 0 || may_repeat)) {
      add_command(shortcut.command);
    }
  }
}

}  // namespace poise
