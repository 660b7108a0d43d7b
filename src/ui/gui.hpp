#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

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

  static void handle(const SDL_Event& event);

  /// Between these two, widgets go into one bare ImGui window that covers the screen.
  void begin_frame(const Screen& screen);
  static void end_frame();

  [[nodiscard]] ImFont* face(Font font) const { return faces_.at(static_cast<std::size_t>(font)); }
  /// Letters beyond Latin-1 are rasterised only once some text has them, from the next frame on,
  /// which keeps the launch short. Those that the typeface lacks show as a box.
  void want_letters_of(std::string_view text) const;
  /// Line height at scale 1, in points.
  [[nodiscard]] static float height(Font font);

 private:
  void load_fonts(float pixels_per_unit);

  std::array<ImFont*, static_cast<std::size_t>(Font::figure) + 1> faces_{};
  float font_scale_ = 0.0F;
  mutable std::string letters_ = "□–—‘’“”•…←↑→↓−";  // in UTF-8
  std::size_t letters_loaded_ = 0;                  // bytes
};

}  // namespace poise::ui
