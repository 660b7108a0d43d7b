#pragma once

#include "app/application.hpp"
#include "support/desktop.hpp"

namespace poise::test {

/// The real Application in this process, on a display of its own with a virtual pad. It is fed
/// through SDL's queue, and its time passes only when told, so a test is quick and repeats.
class LiveGame {
 public:
  explicit LiveGame(std::string_view mode = "sand");

  /// Ends the game and starts it again, with the same data folder.
  void relaunch(const PlayRequest& request);
  /// False if the player has quit in it. Throws on an OpenGL error.
  bool frame(double seconds = 1.0 / 30.0);

  static void send_key(SDL_Scancode place, bool down, Uint16 modifiers = KMOD_NONE);
  static void send_motion(glm::ivec2 place, Uint32 buttons = 0, glm::ivec2 by = {});
  static void send_button(glm::ivec2 place, bool down, Uint8 button = SDL_BUTTON_LEFT);
  static void send_window_event(SDL_WindowEventID id);
  void set_pad_button(PadButton button, bool down) const;
  /// From -1 to 1. A trigger rests at -1.
  void set_pad_axis(int axis, float push) const;
  void replug_pad();
  void resize(glm::ivec2 size) const;

  /// By the key or the button that `command` has by default.
  void set(ui::Device device, Command command, bool down) const;
  /// Presses, releases and lets it take effect. False if that quits.
  bool tap(ui::Device device, Command command, int times = 1);

  [[nodiscard]] const Application& app() const { return *app_; }
  [[nodiscard]] std::filesystem::path data_folder() const { return display_.data_folder(); }
  /// For another program that is to run on its display.
  [[nodiscard]] Words environment() const { return display_.environment(); }

 private:
  VirtualDisplay display_;
  std::unique_ptr<Application> app_;
  SDL_Joystick* pad_ = nullptr;  // SDL closes it when the game ends
};

/// At 800×600, uncapped, with seed 1.
PlayRequest request_for(std::string_view mode);

}  // namespace poise::test
