#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/prompts.hpp"
#include "ui/screen.hpp"

struct ImFont;

namespace poise::ui {

enum class Font : std::uint8_t { caption, small, body, strong, title, figure };

/// Dear ImGui with its two back ends, our typeface and our theme. The only place that knows how
/// ImGui's versions differ.
class Gui {
 public:
  Gui(SDL_Window* window, SDL_GLContext context);
  ~Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;

  /// Widgets see only this pointer, which may be the mouse or one that the keys or a pad steer.
  void point_at(std::optional<glm::vec2> place) { pointer_.place = place; }
  /// Changes wait in line for a frame each, so that the shortest click counts.
  void set_button(bool down, glm::vec2 place) { changes_.push_back({place, down}); }
  /// Releases the button without a click.
  void let_go() { changes_ = {Pointer{}}; }
  [[nodiscard]] bool button_down() const { return pointer_.down; }

  /// Between these two, widgets go into one bare ImGui window that covers the screen.
  void begin_frame(const Screen& screen);
  /// From here on they go into a second one, and those before cannot be touched.
  void begin_cover();
  static void end_frame();

  /// Those that could be touched in the last frame, in the order of drawing.
  [[nodiscard]] const std::vector<Rect>& widgets() const { return widgets_; }

  [[nodiscard]] ImFont* face(Font font) const { return faces_.at(static_cast<std::size_t>(font)); }
  /// Letters beyond Latin-1 are rasterised only once some text has them, from the next frame on,
  /// which keeps the launch short. Those that the typeface lacks show as a box.
  void want_letters_of(std::string_view text) const;
  /// Line height at scale 1, in points.
  [[nodiscard]] static float height(Font font);

  Prompts prompts;

 private:
  struct Pointer {
    std::optional<glm::vec2> place{};
    bool down = false;
  };

  void load_fonts(float pixels_per_unit);
  void pass_pointer_on();

  Pointer pointer_;
  std::deque<Pointer> changes_;
  std::vector<Rect> widgets_;
  std::array<ImFont*, static_cast<std::size_t>(Font::figure) + 1> faces_{};
  float font_scale_ = 0.0F;
  mutable std::string letters_ = "□–—‘’“”•…←↑→↓−";  // in UTF-8
  std::size_t letters_loaded_ = 0;                  // bytes
};

}  // namespace poise::ui
