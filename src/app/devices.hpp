#pragma once

#include <SDL.h>

#include <bitset>
#include <filesystem>

#include "app/pads.hpp"
#include "modes/controls.hpp"

namespace poise {

/// Gathers SDL's pointer, key, pad and focus events into one frame's Controls.
class Devices {
 public:
  /// Forgets what the last frame has dealt with.
  void begin_frame();

  /// False for an event that nothing else may see either: the click that gives focus back.
  bool handle(const SDL_Event& event);

  /// A HUD button gives the same commands as a shortcut.
  void add_command(Command command) { controls_.commands.push_back(command); }

  [[nodiscard]] const Controls& controls();
  [[nodiscard]] bool focused() const { return focused_; }
  /// In this frame, even if it has come back since.
  [[nodiscard]] bool lost_focus() const { return lost_focus_; }
  /// The last file dropped on the window in this frame.
  [[nodiscard]] const std::optional<std::filesystem::path>& dropped() const { return dropped_; }

 private:
  void handle_window(const SDL_WindowEvent& event);
  bool handle_button(const SDL_MouseButtonEvent& event);
  void handle_key(const SDL_KeyboardEvent& event);
  void handle_pad_press(SDL_GameControllerButton pressed);

  Controls controls_;
  Pads pads_;
  std::bitset<SDL_NUM_SCANCODES> held_;
  std::bitset<SDL_NUM_SCANCODES> tapped_;  // went down in this frame
  std::bitset<SDL_CONTROLLER_BUTTON_MAX> buttons_tapped_;
  std::optional<std::filesystem::path> dropped_;
  bool flicked_ = false;
  bool focused_ = true;  // until told otherwise: some desktops never say
  bool lost_focus_ = false;
  int frames_refocusing_ = 0;
};

}  // namespace poise
