#pragma once

#include "app/keymap.hpp"
#include "store/settings_file.hpp"
#include "ui/canvas.hpp"

namespace poise {

/// The settings screen: tabs of rows, each of which acts at once.
class SettingsPage {
 public:
  explicit SettingsPage(store::SettingsFile& settings) : settings_(settings) {}

  /// `key` is the one that has just gone down, if any.
  void follow(const Controls& controls, const std::optional<SDL_Keysym>& key);
  /// True if its Back button is clicked.
  bool draw(const ui::Canvas& canvas);

  /// While it waits for a key to bind, no key means anything else.
  [[nodiscard]] bool listening() const { return listening_; }

 private:
  [[nodiscard]] bool on_keys() const;
  [[nodiscard]] int row_count() const;
  [[nodiscard]] std::string_view advice() const;
  void open_tab(int tab);
  void nudge(glm::ivec2 way);
  void change(int way);
  void listen(const Controls& controls, const std::optional<SDL_Keysym>& key);
  void restore_defaults();
  void draw_options(const ui::Canvas& canvas, Rect room);
  void draw_keys(const ui::Canvas& canvas, Rect room);

  store::SettingsFile& settings_;
  int tab_ = 0;
  int row_ = 0;
  bool listening_ = false;
  bool refused_ = false;  // the last key that it heard
};

}  // namespace poise
