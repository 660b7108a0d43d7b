#include "app/window.hpp"

#include <fmt/core.h>
#include <glad/gl.h>
#include <stb_image.h>

#include <stdexcept>
#include <string_view>
#include <utility>

#include "core/embedded.hpp"

namespace poise {
namespace {

constexpr glm::ivec2 kSmallestByHand{640, 480};
constexpr int kUsualRefreshRate = 60;

[[noreturn]] void fail_without_gl() {
  throw std::runtime_error(fmt::format(
      "OpenGL 3.3 is not available; install or update the graphics driver ({})", SDL_GetError()));
}

void set_icon(SDL_Window* window) {
  constexpr int kChannels = 4;
  const std::string_view png = embedded("poise.png");
  glm::ivec2 size{};
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()),
                            static_cast<int>(png.size()), &size.x, &size.y, nullptr, kChannels),
      stbi_image_free);
  const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> icon(
      SDL_CreateRGBSurfaceWithFormatFrom(pixels.get(), size.x, size.y, 8 * kChannels,
                                         kChannels * size.x, SDL_PIXELFORMAT_RGBA32),
      SDL_FreeSurface);
  SDL_SetWindowIcon(window, icon.get());
}

glm::ivec2 preferred_size(const Settings& values, int display) {
  const std::string_view name =
      preference::kWindowSizes.at(values.as<std::size_t>(preference::kWindowSize));
  const std::size_t cross = name.find('x');
  const glm::ivec2 size{std::stoi(std::string(name)),
                        std::stoi(std::string(name.substr(cross + 1)))};
  SDL_Rect room{0, 0, size.x, size.y};
  SDL_GetDisplayUsableBounds(display, &room);
  return glm::min(size, {room.w, room.h});
}

Uint32 fullscreen_flag(const Settings& values) {
  return values.is_on(preference::kFullscreen) ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
}

/// If this fails, the frame limiter holds the cap.
void set_vsync(const Settings& values) {
  SDL_GL_SetSwapInterval(values.as<int>(preference::kVsync));
}

}  // namespace

Window::Video::Video() {
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
#ifdef __linux__
  if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr) {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11");  // Wayland needs it, and would print its own error
  }
#endif
  // Without a display SDL falls back on a driver that shows nothing.
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  if (!started || driver == "offscreen" || driver == "dummy") {
    SDL_Quit();
    throw std::runtime_error("no display to open a window on; 'poise sim' runs without one");
  }
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // if this fails, there are just no pads
}

Window::Window(store::Preferences preferences, std::optional<glm::ivec2> size)
    : applied_(std::move(preferences)) {
  size = size.value_or(preferred_size(applied_.values, 0));
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);  // for macOS
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  window_.reset(SDL_CreateWindow("Poise", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size->x,
                                 size->y,
                                 SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
                                     SDL_WINDOW_ALLOW_HIGHDPI | fullscreen_flag(applied_.values)));
  if (!window_) {
    fail_without_gl();
  }
  set_icon(handle());
  context_.reset(SDL_GL_CreateContext(handle()));
  const auto load = [](const char* name) {
    return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name));
  };
  if (!context_ || gladLoadGL(load) < GLAD_MAKE_VERSION(3, 3)) {
    fail_without_gl();
  }
  const glm::ivec2 smallest = glm::min(*size, kSmallestByHand);
  SDL_SetWindowMinimumSize(handle(), smallest.x, smallest.y);
  set_vsync(applied_.values);
  SDL_StopTextInput();  // or an input method would catch the shortcuts
}

void Window::configure(const store::Preferences& preferences) {
  const Settings before = std::exchange(applied_, preferences).values;
  const auto changed = [&](const Parameter& parameter) {
    return before.get(parameter) != applied_.values.get(parameter);
  };
  if (changed(preference::kFullscreen)) {
    SDL_SetWindowFullscreen(handle(), fullscreen_flag(applied_.values));
  }
  if (changed(preference::kWindowSize)) {
    const int display = std::max(SDL_GetWindowDisplayIndex(handle()), 0);
    const glm::ivec2 size = preferred_size(applied_.values, display);
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
    SDL_RestoreWindow(handle());  // a maximised one would keep its size
    SDL_SetWindowSize(handle(), size.x, size.y);
    SDL_SetWindowPosition(handle(), centred, centred);
  }
  if (changed(preference::kVsync)) {
    set_vsync(applied_.values);
  }
}

glm::ivec2 Window::pixels() const {
  glm::ivec2 size{};
  SDL_GL_GetDrawableSize(handle(), &size.x, &size.y);
  return glm::max(size, 1);
}

ui::Screen Window::screen() const {
  glm::ivec2 points{};
  SDL_GetWindowSize(handle(), &points.x, &points.y);
  const glm::vec2 size = glm::max(points, 1);
  return {size, static_cast<float>(pixels().x) / size.x, applied_.share(preference::kUiScale)};
}

bool Window::visible() const {
  return (SDL_GetWindowFlags(handle()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

int Window::frame_cap() const {
  if (const int cap = applied_.values.as<int>(preference::kFrameCap);
      cap > 0 || !applied_.values.is_on(preference::kVsync)) {
    return cap;
  }
  SDL_DisplayMode mode{};
  SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  // SDL gives whole numbers, so a display at 59.94 Hz may read as 59.
  return mode.refresh_rate > 0 ? mode.refresh_rate + 1 : kUsualRefreshRate;
}

}  // namespace poise
