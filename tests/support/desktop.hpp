#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <memory>

#include "core/color.hpp"
#include "core/rect.hpp"
#include "support/process.hpp"

namespace poise::test {

struct Image {
  glm::ivec2 size{};
  std::vector<glm::vec3> pixels;

  static Image load(const std::filesystem::path& png);

  /// How many pixels in `area` pass `test`.
  [[nodiscard]] int count(Rect area, const std::function<bool(glm::vec3)>& test) const;
  /// How many are close to `color`.
  [[nodiscard]] int count(Rect area, Color color) const;
};

/// An X server of its own.
class VirtualDisplay {
 public:
  VirtualDisplay();

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where a game on it keeps its files.
  [[nodiscard]] std::filesystem::path data_folder() const { return data_.path() / "poise"; }
  /// For a game that is to run on it.
  [[nodiscard]] Words environment() const;

 private:
  Process server_;
  TemporaryFolder data_;
  std::string name_;
};

/// The real game on a virtual display, played with real pointer and key events.
/// Positions are in the window's points.
class Desktop {
 public:
  /// Returns once the first frame is on the screen.
  explicit Desktop(const std::string& arguments);
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  void move_to(glm::vec2 point);
  void set_button(bool down, unsigned button = 1);
  /// Presses and releases at once, then leaves the game a moment to see it.
  void click(glm::vec2 point, unsigned button = 1);
  /// `key` is an X keysym's name, such as "r" or "Control_L".
  void set_key(const char* key, bool down);
  void tap(const char* key);

  void set_focus(bool focused);
  void set_minimised(bool minimised);
  void resize(glm::ivec2 size);

  [[nodiscard]] std::string title() const;
  /// The window as it is on the screen now.
  [[nodiscard]] Image look() const;

  /// Ends the game with SIGTERM and returns its report. Throws if it does not exit cleanly.
  nlohmann::json quit();
  /// What it wrote on exit.
  [[nodiscard]] Image screenshot() const { return Image::load(game_.folder() / "last.png"); }
  [[nodiscard]] std::filesystem::path data_folder() const { return display_.data_folder(); }
  [[nodiscard]] const Process& process() const { return game_; }

 private:
  struct Connection;

  VirtualDisplay display_;
  std::unique_ptr<Connection> x_;
  Process game_;
};

/// Lets the game run.
void play_for(double seconds);

}  // namespace poise::test
