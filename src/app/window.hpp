#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <memory>

#include "ui/screen.hpp"

namespace poise {

/// SDL, its window and a current OpenGL 3.3 core context.
class Window {
 public:
  /// Throws, saying whether the display or OpenGL is missing.
  Window(glm::ivec2 size, bool vsync);

  [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
  [[nodiscard]] SDL_GLContext context() const { return context_.get(); }

  [[nodiscard]] glm::ivec2 pixels() const;
  [[nodiscard]] ui::Screen screen() const;
  [[nodiscard]] bool visible() const;
  /// A frame cap that a working vsync never runs into.
  [[nodiscard]] int natural_fps() const;

 private:
  struct Video {
    Video();
    ~Video() { SDL_Quit(); }
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
  };

  Video video_;
  std::unique_ptr<SDL_Window, decltype(&SDL_DestroyWindow)> window_{nullptr, SDL_DestroyWindow};
  std::unique_ptr<void, decltype(&SDL_GL_DeleteContext)> context_{nullptr, SDL_GL_DeleteContext};
};

}  // namespace poise
