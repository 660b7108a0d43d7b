#pragma once

#include <SDL.h>

#include <bitset>
#include <filesystem>

#include "app/keymap.hpp"
#include "app/pads.hpp"
#include "modes/controls.hpp"

namespace poise {

/// Gathers SDL's pointer, key, pad and focus events into one frame's Controls.
class Devices {
 public:
  /// Takes the keys, the sensitivity and the dead zone.
  void configure(const store::Preferences& preferences);

  /// Forgets what the last frame has dealt with.
  void begin_frame();
  /// False for the click that gives focus back, which does nothing else.
  bool handle(const SDL_Event& event);
  [[nodiscard]] const Controls& controls();

  /// The action key counts again only once it has been let go: a press that closes a menu must not
  /// also pour.
  void spend_action() { action_spent_ = true; }

  [[nodiscard]] const Keymap& keymap() const { return keymap_; }
  [[nodiscard]] ui::Device in_hand() const { return in_hand_; }
  [[nodiscard]] bool focused() const { return focused_; }
  /// In this frame, even if it has come back since.
  [[nodiscard]] bool lost_focus() const { return lost_focus_; }
  /// The last key that went down in this frame, and the last file dropped on the window.
  [[nodiscard]] const std::optional<SDL_Keysym>& last_key() const { return last_key_; }
  [[nodiscard]] const std::optional<std::filesystem::path>& dropped() const { return dropped_; }

 private:
  /// Makes a key of something analogue. It goes down well past the middle, and up well before it.
  struct Latch {
    bool goes_down(float push);
    bool down = false;
  };

  void handle_window(const SDL_WindowEvent& event);
  bool handle_button(const SDL_MouseButtonEvent& event);
  void handle_key(const SDL_KeyboardEvent& event);
  void handle_pad_press(PadButton pressed);
  void press(Command command, bool repeat = false);
  void read_sticks();
  [[nodiscard]] bool down(Command command) const;

  Controls controls_;
  Keymap keymap_;
  Pads pads_;
  std::bitset<SDL_NUM_SCANCODES> held_;
  std::bitset<SDL_NUM_SCANCODES> tapped_;  // went down in this frame
  std::bitset<kRightTrigger + 1> buttons_tapped_;
  std::optional<SDL_Keysym> last_key_;
  std::optional<std::filesystem::path> dropped_;
  Latch left_stick_, right_stick_, left_trigger_, right_trigger_;
  ui::Device in_hand_ = ui::Device::keyboard;
  bool action_spent_ = false;
  bool focused_ = true;  // until told otherwise: some desktops never say
  bool lost_focus_ = false;
  int frames_refocusing_ = 0;
};

}  // namespace poise
