#include "app/devices.hpp"

#include <gtest/gtest.h>

namespace poise {
namespace {

SDL_Event window_event(SDL_WindowEventID id) {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = id;
  return event;
}

SDL_Event press(Uint8 button) {
  SDL_Event event{};
  event.button.type = SDL_MOUSEBUTTONDOWN;
  event.button.state = SDL_PRESSED;
  event.button.button = button;
  return event;
}

std::vector<Command> commands_of(SDL_Scancode place, SDL_Keycode letter, Uint16 modifiers = 0) {
  SDL_Event event{};
  event.key.type = SDL_KEYDOWN;
  event.key.keysym = {place, letter, modifiers, 0};
  Devices devices;
  devices.handle(event);
  return devices.controls().commands;
}

TEST(Devices, TheClickThatGivesFocusBackDoesNothingElse) {
  Devices devices;
  devices.handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  EXPECT_TRUE(devices.lost_focus());
  devices.begin_frame();
  EXPECT_FALSE(devices.handle(press(SDL_BUTTON_LEFT)));
  devices.handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  EXPECT_FALSE(devices.handle(press(SDL_BUTTON_LEFT)));
  devices.begin_frame();
  EXPECT_FALSE(devices.handle(press(SDL_BUTTON_LEFT)));
  EXPECT_TRUE(devices.controls().button.empty());

  devices.begin_frame();
  EXPECT_TRUE(devices.handle(press(SDL_BUTTON_LEFT)));
  EXPECT_EQ(devices.controls().button.size(), 1U);
}

TEST(Devices, MovementFollowsKeyPositionAndEndsWithFocus) {
  SDL_Event event{};
  event.key.type = SDL_KEYDOWN;
  event.key.keysym = {SDL_SCANCODE_W, SDLK_z, 0, 0};  // AZERTY
  Devices devices;
  devices.handle(event);
  devices.begin_frame();
  EXPECT_EQ(devices.controls().arrows, glm::vec2(0, -1));
  devices.handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  EXPECT_EQ(devices.controls().arrows, glm::vec2(0));
}

TEST(Devices, ShortcutsFollowTheLayout) {
  EXPECT_EQ(commands_of(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL), std::vector{Command::undo});  // AZERTY
  EXPECT_EQ(commands_of(SDL_SCANCODE_R, 0x43a), std::vector{Command::retry});  // Cyrillic ka
  EXPECT_TRUE(commands_of(SDL_SCANCODE_Z, SDLK_z).empty());
  EXPECT_TRUE(commands_of(SDL_SCANCODE_N, SDLK_n, KMOD_LCTRL).empty());
}

}  // namespace
}  // namespace poise
