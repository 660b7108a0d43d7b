#include "support/live_game.hpp"

#include <glad/gl.h>

namespace poise::test {

PlayRequest request_for(std::string_view mode) {
  return {.scene = {&*std::ranges::find(mode_table(), mode, &ModeEntry::name), {.seed = 1}},
          .size = {{800, 600}},
          .fps = 0};
}

LiveGame::LiveGame(std::string_view mode) {
  for (const std::string& entry : display_.environment()) {
    const std::size_t equals = entry.find('=');
    setenv(entry.substr(0, equals).c_str(), entry.substr(equals + 1).c_str(), 1);
  }
  setenv("SDL_VIDEODRIVER", "x11", 1);
  setenv(SDL_HINT_NO_SIGNAL_HANDLERS, "1", 1);                // or Ctrl+C would be one more event
  setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", 1);  // nothing here hands out focus
  relaunch(request_for(mode));
}

void LiveGame::relaunch(const PlayRequest& request) {
  app_.reset();  // it owns SDL, so there can be only one
  app_ = std::make_unique<Application>(request);
  pad_ = nullptr;
  replug_pad();
  frame();
  send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
  frame();
}

bool LiveGame::frame(double seconds) {
  const bool goes_on = app_->read_events(seconds);
  app_->play_and_show(seconds);
  if (const GLenum error = glGetError(); error != GL_NO_ERROR) {
    throw std::runtime_error("OpenGL error " + std::to_string(error) + " in " +
                             std::string(app_->modes().entry().name));
  }
  return goes_on;
}

void LiveGame::send_key(SDL_Scancode place, bool down, Uint16 modifiers) {
  SDL_Event event{};
  event.key.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym = {place, SDL_GetKeyFromScancode(place), modifiers, 0};
  SDL_PushEvent(&event);
}

void LiveGame::send_motion(glm::ivec2 place, Uint32 buttons, glm::ivec2 by) {
  SDL_Event event{};
  event.motion = {SDL_MOUSEMOTION, 0, 0, 0, buttons, place.x, place.y, by.x, by.y};
  SDL_PushEvent(&event);
}

void LiveGame::send_button(glm::ivec2 place, bool down, Uint8 button) {
  SDL_Event event{};
  event.button.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  event.button.state = down ? SDL_PRESSED : SDL_RELEASED;
  event.button.button = button;
  event.button.x = place.x;
  event.button.y = place.y;
  SDL_PushEvent(&event);
}

void LiveGame::send_window_event(SDL_WindowEventID id) {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = id;
  SDL_PushEvent(&event);
}

void LiveGame::set_pad_button(PadButton button, bool down) const {
  if (button >= kLeftTrigger) {
    set_pad_axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT + button - kLeftTrigger, down ? 1.0F : -1.0F);
  } else {
    SDL_JoystickSetVirtualButton(pad_, button, down ? SDL_PRESSED : SDL_RELEASED);
  }
}

void LiveGame::set_pad_axis(int axis, float push) const {
  SDL_JoystickSetVirtualAxis(pad_, axis, static_cast<Sint16>(push * SDL_JOYSTICK_AXIS_MAX));
}

void LiveGame::replug_pad() {
  if (pad_ != nullptr) {
    SDL_JoystickClose(pad_);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);  // virtual ones are listed last
  }
  pad_ = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

void LiveGame::resize(glm::ivec2 size) const {
  SDL_SetWindowSize(app_->window().handle(), size.x, size.y);
}

void LiveGame::set(ui::Device device, Command command, bool down) const {
  const Binding& binding = *std::ranges::find(bindings(), command, &Binding::command);
  if (device == ui::Device::pad) {
    set_pad_button(binding.button, down);
  } else if (command == Command::undo) {
    send_key(SDL_SCANCODE_Z, down, KMOD_LCTRL);
  } else {
    send_key(SDL_GetScancodeFromName(binding.key), down,
             command == Command::previous_mode ? KMOD_LSHIFT : KMOD_NONE);
  }
}

bool LiveGame::tap(ui::Device device, Command command, int times) {
  bool goes_on = true;
  for (int change = 0; change < 2 * times; ++change) {
    set(device, command, change % 2 == 0);
    goes_on = frame() && goes_on;
  }
  return goes_on;
}

}  // namespace poise::test
