#include "app/devices.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

namespace poise {
namespace {

// A window manager gives focus first and passes the click on after, perhaps into the next frame.
constexpr int kFramesToRefocus = 2;

/// The arrows always stand in for the keys that a direction is bound to.
struct Direction {
  Command command;
  SDL_Scancode arrow;
  glm::ivec2 way;
};

constexpr std::array kDirections{
    Direction{Command::up, SDL_SCANCODE_UP, {0, -1}},
    Direction{Command::left, SDL_SCANCODE_LEFT, {-1, 0}},
    Direction{Command::down, SDL_SCANCODE_DOWN, {0, 1}},
    Direction{Command::right, SDL_SCANCODE_RIGHT, {1, 0}},
};

}  // namespace

bool Devices::Latch::goes_down(float push) {
  constexpr float kDownAt = 0.6F;
  constexpr float kUpAt = 0.3F;
  const bool was_down = std::exchange(down, push > (down ? kUpAt : kDownAt));
  return down && !was_down;
}

void Devices::configure(const store::Preferences& preferences) {
  keymap_ = Keymap(preferences.keys);
  pads_.set_dead_zone(preferences.share(preference::kDeadZone));
  controls_.sensitivity = preferences.share(preference::kSensitivity);
}

void Devices::begin_frame() {
  controls_.button.clear();
  controls_.commands.clear();
  controls_.swivel = {};
  controls_.wheel = 0.0F;
  controls_.digit.reset();
  controls_.nudges.clear();
  last_key_.reset();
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
      handle_pad_press(event.cbutton.button);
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
  read_sticks();
  const auto keys = held_ | tapped_;
  controls_.arrows = {};
  for (const auto& [command, arrow, way] : kDirections) {
    controls_.arrows += down(command) || keys[arrow] ? way : glm::ivec2();
  }
  controls_.shift =
      keys[SDL_SCANCODE_LSHIFT] || keys[SDL_SCANCODE_RSHIFT] || pads_.held(SDL_CONTROLLER_BUTTON_X);
  action_spent_ = action_spent_ && down(Command::toggle_pause);
  controls_.action = down(Command::toggle_pause) && !action_spent_;
  return controls_;
}

bool Devices::down(Command command) const {
  const SDL_Scancode place = keymap_.place_of(command);
  const PadButton button = std::ranges::find(bindings(), command, &Binding::command)->button;
  return held_[place] || tapped_[place] || buttons_tapped_[button] ||
         (focused_ && pads_.held(static_cast<SDL_GameControllerButton>(button)));
}

void Devices::read_sticks() {
  controls_.stick = {};
  if (!focused_) {
    return;
  }
  const glm::vec2 stick = pads_.stick();
  const float push = glm::length(stick);
  if (push > 0.0F) {
    // A curve, so that the rim is full tilt at every sensitivity.
    controls_.stick = stick / push * std::pow(push, 1.0F / controls_.sensitivity);
  }
  if (left_stick_.goes_down(push)) {
    const int axis = std::abs(stick.x) > std::abs(stick.y) ? 0 : 1;
    controls_.nudges.emplace_back(0)[axis] = stick[axis] > 0.0F ? 1 : -1;
    in_hand_ = ui::Device::pad;
  }
  if (const float zoom = -pads_.axis(SDL_CONTROLLER_AXIS_RIGHTY);
      right_stick_.goes_down(std::abs(zoom))) {
    controls_.wheel += std::copysign(1.0F, zoom);
  }
  if (left_trigger_.goes_down(pads_.axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT))) {
    handle_pad_press(kLeftTrigger);
  }
  if (right_trigger_.goes_down(pads_.axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT))) {
    handle_pad_press(kRightTrigger);
  }
}

void Devices::press(Command command, bool repeat) {
  if (const auto* const direction = std::ranges::find(kDirections, command, &Direction::command);
      direction != kDirections.end()) {
    controls_.nudges.push_back(direction->way);
  } else if (!repeat || command == Command::undo || command == Command::single_step) {
    controls_.commands.push_back(command);
  }
}

void Devices::handle_pad_press(PadButton pressed) {
  in_hand_ = ui::Device::pad;
  for (const Binding& binding : bindings()) {
    if (binding.button == pressed) {
      buttons_tapped_[pressed] = true;
      press(binding.command);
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
  in_hand_ = ui::Device::keyboard;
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
  last_key_ = event.repeat == 0 ? event.keysym : last_key_;
  in_hand_ = ui::Device::keyboard;
  if (const auto* const direction = std::ranges::find(kDirections, place, &Direction::arrow);
      direction != kDirections.end()) {
    press(direction->command);
  } else if (const std::optional<Command> command = keymap_.command_of(event.keysym)) {
    press(*command, event.repeat != 0);
  } else if (place == SDL_SCANCODE_PAGEUP || place == SDL_SCANCODE_PAGEDOWN) {
    controls_.wheel += place == SDL_SCANCODE_PAGEUP ? 1.0F : -1.0F;
  }
  for (const SDL_Scancode one : {SDL_SCANCODE_1, SDL_SCANCODE_KP_1}) {
    if (const int digit = 1 + place - one; digit >= 1 && digit <= 9 && event.repeat == 0) {
      controls_.digit = digit;
    }
  }
}

}  // namespace poise
