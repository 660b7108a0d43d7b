#include "app/devices.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>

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
    Shortcut{SDLK_g, false, Command::toggle_ghost},
    Shortcut{SDLK_z, true, Command::undo},
    Shortcut{SDLK_SPACE, false, Command::toggle_pause},
    Shortcut{SDLK_t, false, Command::single_step},
    Shortcut{SDLK_h, false, Command::hint},
    Shortcut{SDLK_l, false, Command::levels},
    Shortcut{SDLK_ESCAPE, false, Command::levels},
    Shortcut{SDLK_RETURN, false, Command::next},
    Shortcut{SDLK_KP_ENTER, false, Command::next},
};

constexpr std::array<std::pair<SDL_GameControllerButton, Command>, 8> kPadShortcuts{{
    {SDL_CONTROLLER_BUTTON_B, Command::levels},
    {SDL_CONTROLLER_BUTTON_X, Command::undo},
    {SDL_CONTROLLER_BUTTON_Y, Command::retry},
    {SDL_CONTROLLER_BUTTON_BACK, Command::hint},
    {SDL_CONTROLLER_BUTTON_START, Command::next},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Command::toggle_bot},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Command::previous_mode},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Command::next_mode},
}};

/// The keys and pad buttons that stand in for one another: by position, so that WASD is ZQSD on a
/// French keyboard.
struct Direction {
  SDL_Scancode letter;
  SDL_Scancode arrow;
  SDL_GameControllerButton button;
  glm::ivec2 way;
};

constexpr std::array kDirections{
    Direction{SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP, {0, -1}},
    Direction{SDL_SCANCODE_A, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT, {-1, 0}},
    Direction{SDL_SCANCODE_S, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN, {0, 1}},
    Direction{SDL_SCANCODE_D, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {1, 0}},
};

// A stick flicks when it passes the first, and again only after it has come back inside the second.
constexpr float kFlick = 0.6F;
constexpr float kFlickOver = 0.3F;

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
  controls_.digit.reset();
  controls_.nudges.clear();
  dropped_.reset();
  tapped_.reset();
  buttons_tapped_.reset();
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
      handle_pad_press(static_cast<SDL_GameControllerButton>(event.cbutton.button));
      break;
    case SDL_DROPFILE:
      dropped_ = event.drop.file;
      SDL_free(event.drop.file);
      break;
    default:
      pads_.handle(event);
      break;
  }
  return true;
}

const Controls& Devices::controls() {
  const auto keys = held_ | tapped_;
  const auto down = [this](SDL_GameControllerButton button) {
    return buttons_tapped_[button] || (focused_ && pads_.held(button));
  };
  controls_.arrows = {};
  for (const auto& [letter, arrow, button, way] : kDirections) {
    controls_.arrows += keys[letter] || keys[arrow] || down(button) ? way : glm::ivec2();
  }
  controls_.shift = keys[SDL_SCANCODE_LSHIFT] || keys[SDL_SCANCODE_RSHIFT];
  controls_.action = keys[SDL_SCANCODE_SPACE] || down(SDL_CONTROLLER_BUTTON_A);
  controls_.stick = focused_ ? pads_.stick() : glm::vec2();
  const float push = glm::length(controls_.stick);
  if (push > kFlick && !flicked_) {
    const int axis = std::abs(controls_.stick.x) > std::abs(controls_.stick.y) ? 0 : 1;
    controls_.nudges.emplace_back(0)[axis] = controls_.stick[axis] > 0.0F ? 1 : -1;
  }
  flicked_ = push > (flicked_ ? kFlickOver : kFlick);
  return controls_;
}

void Devices::handle_pad_press(SDL_GameControllerButton pressed) {
  buttons_tapped_[pressed] = true;
  for (const auto& [button, command] : kPadShortcuts) {
    if (button == pressed) {
      add_command(command);
    }
  }
  for (const Direction& direction : kDirections) {
    if (direction.button == pressed) {
      controls_.nudges.push_back(direction.way);
    }
  }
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
  const SDL_Scancode place = event.keysym.scancode;
  tapped_[place] = true;
  for (const Direction& direction : kDirections) {
    if (place == direction.letter || place == direction.arrow) {
      controls_.nudges.push_back(direction.way);
    }
  }
  for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    if (const int digit = 1 + place - one; digit >= 1 && digit <= 9 && event.repeat == 0) {
      controls_.digit = digit;
    }
  }
  if (place == SDL_SCANCODE_TAB && (event.keysym.mod & (KMOD_ALT | KMOD_GUI)) == 0) {
    add_command((event.keysym.mod & KMOD_SHIFT) != 0 ? Command::previous_mode : Command::next_mode);
  }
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
