#include "support/desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <stb_image.h>

#include <glm/geometric.hpp>
#include <span>
#include <stdexcept>
#include <thread>

namespace poise::test {
namespace {

constexpr double kMomentSeconds = 0.2;
constexpr float kColorTolerance = 0.12F;

}  // namespace

void play_for(double seconds) {
  std::this_thread::sleep_for(std::chrono::duration<double>(seconds));
}

Image Image::load(const std::filesystem::path& png) {
  Image image;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> bytes(
      stbi_load(png.c_str(), &image.size.x, &image.size.y, nullptr, 3), stbi_image_free);
  if (!bytes) {
    throw std::runtime_error("could not read " + png.string());
  }
  const stbi_uc* pixel = bytes.get();
  for (int count = image.size.x * image.size.y; count > 0; --count, pixel += 3) {
    image.pixels.push_back(glm::vec3(pixel[0], pixel[1], pixel[2]) / 255.0F);
  }
  return image;
}

int Image::count(Rect area, const std::function<bool(glm::vec3)>& test) const {
  const glm::ivec2 first = glm::max(glm::ivec2(area.min), 0);
  const glm::ivec2 end = glm::min(glm::ivec2(area.max), size);
  int total = 0;
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      total += test(pixels[y * size.x + x]) ? 1 : 0;
    }
  }
  return total;
}

int Image::count(Rect area, Color color) const {
  return count(area, [color](glm::vec3 pixel) {
    return glm::distance(pixel, glm::vec3(color)) < kColorTolerance;
  });
}

VirtualDisplay::VirtualDisplay()
    : server_(words("Xvfb -displayfd 1 -screen 0 1920x1200x24 -nolisten tcp -noreset")) {
  if (!eventually([this] { return server_.out().ends_with('\n') || !server_.running(); }) ||
      !server_.running()) {
    throw std::runtime_error("Xvfb did not start: " + server_.err());
  }
  name_ = ':' + words(server_.out()).front();
}

Words VirtualDisplay::environment() const {
  return {"DISPLAY=" + name_, "XDG_DATA_HOME=" + data_.path().string(), "SDL_AUDIODRIVER=dummy"};
}

struct Desktop::Connection {
  std::unique_ptr<Display, int (*)(Display*)> display;
  Window window = 0;

  [[nodiscard]] Display* get() const { return display.get(); }
  [[nodiscard]] Window root() const { return XDefaultRootWindow(get()); }
  void sync() const { XSync(get(), False); }

  [[nodiscard]] XWindowAttributes attributes() const {
    XWindowAttributes result{};
    XGetWindowAttributes(get(), window, &result);
    return result;
  }

  bool find_window() {
    Window unused = 0;
    Window* children = nullptr;
    unsigned count = 0;
    XQueryTree(get(), root(), &unused, &unused, &children, &count);
    const std::unique_ptr<Window, int (*)(void*)> owner(children, XFree);
    return std::ranges::any_of(std::span(children, count), [this](Window child) {
      window = child;
      return attributes().map_state == IsViewable;
    });
  }
};

Desktop::Desktop(const std::string& arguments)
    : x_(std::make_unique<Connection>(
          Connection{{XOpenDisplay(display_.name().c_str()), XCloseDisplay}})),
      game_(poise_command(arguments + " --report report.json --screenshot last.png"),
            display_.environment()) {
  // SDL makes and destroys probing windows, which may be gone by the time we ask about them.
  XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
  const auto drawn = [this] {
    return x_->find_window() &&
           look().count({{0, 0}, {200, 48}}, palette::kViolet) > 0;  // the emblem
  };
  if (!eventually([&] { return !game_.running() || drawn(); }) || !game_.running()) {
    throw std::runtime_error("the game showed no window: " + game_.err());
  }
  set_focus(true);
}

Desktop::~Desktop() = default;

void Desktop::move_to(glm::vec2 point) {
  const XWindowAttributes window = x_->attributes();
  const glm::ivec2 pixel = glm::round(point);
  XTestFakeMotionEvent(x_->get(), -1, window.x + pixel.x, window.y + pixel.y, CurrentTime);
  x_->sync();
}

void Desktop::set_button(bool down, unsigned button) {
  XTestFakeButtonEvent(x_->get(), button, down ? True : False, CurrentTime);
  x_->sync();
}

void Desktop::click(glm::vec2 point, unsigned button) {
  move_to(point);
  set_button(true, button);
  set_button(false, button);
  play_for(kMomentSeconds);
}

void Desktop::set_key(const char* key, bool down) {
  XTestFakeKeyEvent(x_->get(), XKeysymToKeycode(x_->get(), XStringToKeysym(key)),
                    down ? True : False, CurrentTime);
  x_->sync();
}

void Desktop::tap(const char* key) {
  set_key(key, true);
  set_key(key, false);
  play_for(kMomentSeconds);
}

void Desktop::set_focus(bool focused) {
  XSetInputFocus(x_->get(), focused ? x_->window : x_->root(), RevertToNone, CurrentTime);
  x_->sync();
  play_for(kMomentSeconds);
}

void Desktop::set_minimised(bool minimised) {
  (minimised ? XUnmapWindow : XMapWindow)(x_->get(), x_->window);
  x_->sync();
  play_for(kMomentSeconds);
}

void Desktop::resize(glm::ivec2 size) {
  XMoveResizeWindow(x_->get(), x_->window, 0, 0, size.x, size.y);
  x_->sync();
  play_for(2 * kMomentSeconds);
}

std::string Desktop::title() const {
  char* name = nullptr;
  XFetchName(x_->get(), x_->window, &name);
  const std::unique_ptr<char, int (*)(void*)> owner(name, XFree);
  return name != nullptr ? name : "";
}

Image Desktop::look() const {
  const XWindowAttributes window = x_->attributes();
  const auto destroy = [](XImage* image) { XDestroyImage(image); };
  const std::unique_ptr<XImage, decltype(destroy)> grabbed(
      XGetImage(x_->get(), x_->window, 0, 0, window.width, window.height, AllPlanes, ZPixmap));
  Image image;
  if (grabbed) {
    image.size = {window.width, window.height};
    const std::span pixels(reinterpret_cast<const std::uint32_t*>(grabbed->data),
                           static_cast<std::size_t>(window.width) * window.height);
    image.pixels.resize(pixels.size());
    std::ranges::transform(pixels, image.pixels.begin(), rgb);
  }
  return image;
}

nlohmann::json Desktop::quit() {
  if (game_.terminate() != 0 || !game_.err().empty()) {
    throw std::runtime_error("the game did not exit cleanly: " + game_.err());
  }
  return nlohmann::json::parse(read_file(game_.folder() / "report.json"));
}

}  // namespace poise::test
