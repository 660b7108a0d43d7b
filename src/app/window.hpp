#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <memory>
#include <optional>

#include "store/preferences.hpp"
#include "ui/screen.hpp"

namespace poise {

/// SDL, its window and a current OpenGL 3.3 core context.
class Window {
 public:
  /// Throws, saying whether the display or OpenGL is missing. A `size` stands in for the preferred
  /// one until that is changed.
  explicit Window(store::Preferences preferences, std::optional<glm::ivec2> size = {});

  /// Follows whatever has changed of fullscreen, size, vsync and UI scale.
  void configure(const store::Preferences& preferences);

  [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
  [[nodiscard]] SDL_GLContext context() const { return context_.get(); }

  [[nodiscard]] glm::ivec2 pixels() const;
  [[nodiscard]] ui::Screen screen() const;
  [[nodiscard]] bool visible() const;
  /// The chosen one. With none but vsync, one that a working vsync never runs into; else 0.
  [[nodiscard]] int frame_cap() const;

 private:
  struct Video {
    Video();
    ~Video() { SDL_Quit(); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  store::Preferences applied_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
};

}  // namespace poise
