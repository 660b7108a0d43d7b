#pragma once

#include "app/devices.hpp"
#include "app/level_watch.hpp"
#include "app/menu/menu.hpp"
#include "app/meter.hpp"
#include "app/mode_rack.hpp"
#include "app/notices.hpp"
#include "app/speaker.hpp"
#include "app/steered_pointer.hpp"
#include "app/top_bar.hpp"
#include "app/window.hpp"
#include "core/step_clock.hpp"
#include "gfx/programs.hpp"

namespace poise {

/// The window, and all that happens in it.
class Application {
 public:
  explicit Application(PlayRequest request);

  /// Runs frames in real time until the player quits, then writes what the request asks for.
  void run();

  /// One frame is these two. The first is false once the player has quit.
  bool read_events(double seconds);
  void play_and_show(double seconds);

  [[nodiscard]] const ModeRack& modes() const { return modes_; }
  [[nodiscard]] const store::Preferences& preferences() const { return settings_.now(); }
  [[nodiscard]] const Notices& notices() const { return notices_; }
  [[nodiscard]] const Window& window() const { return window_; }
  [[nodiscard]] const SteeredPointer& pointer() const { return pointer_; }
  /// Where the pointer could press something in the last frame.
  [[nodiscard]] const std::vector<Rect>& widgets() const { return gui_.widgets(); }

 private:
  void follow_settings();
  void follow_level_files();
  void gather_notices();
  void route(Controls controls, float seconds);
  void obey(Command command);
  void let_go();
  int advance(double seconds);
  void draw(float seconds);
  void write_picture(const std::filesystem::path& file);
  void take_screenshot();

  [[nodiscard]] ui::Screen screen() const { return notices_.make_room(window_.screen()); }
  [[nodiscard]] bool paused() const;
  [[nodiscard]] std::string_view notice() const;

  PlayRequest request_;
  Notices notices_;
  std::shared_ptr<store::Progress> progress_;
  store::SettingsFile settings_;
  Window window_;
  gfx::Programs programs_;
  ui::Gui gui_;
  Devices devices_;
  Speaker speaker_;
  SteeredPointer pointer_;
  TopBar top_bar_;
  Meter meter_;
  Menu menu_{settings_};
  LevelWatch watch_;
  ModeRack modes_;
  const ModeEntry* picked_ = nullptr;  // in the top bar, in the last frame
  std::vector<Command> pressed_;       // by its buttons
  StepClock clock_;
  bool quitting_ = false;
};

}  // namespace poise
