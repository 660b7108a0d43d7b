#include "app/application.hpp"

#include <chrono>
#include <map>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/devices.hpp"
#include "app/output.hpp"
#include "app/top_bar.hpp"
#include "app/window.hpp"
#include "core/frame_limiter.hpp"
#include "core/step_clock.hpp"
#include "gfx/frame.hpp"
#include "modes/mode.hpp"

namespace poise {
namespace {

using Clock = FrameLimiter::Clock;

constexpr std::chrono::milliseconds kMostSteppingPerFrame{30};  // so the window keeps answering
constexpr int kHiddenPollMilliseconds = 200;

class Application {
 public:
  explicit Application(const PlayRequest& request)
      : request_(request),
        window_(request.size, request.fps != 0),
        gui_(window_.handle(), window_.context()),
        picked_(request.scene.mode) {
    open_picked_mode();
  }

  void run() {
    std::int64_t frames = 0;
    Clock::time_point last_frame = Clock::now();
    while (frames != request_.frames && read_events()) {
      if (!window_.visible()) {
        mode_->release();
        SDL_WaitEventTimeout(nullptr, kHiddenPollMilliseconds);
        last_frame = Clock::now();
        continue;
      }
      if (picked_ != entry_) {
        mode_->release();
        open_picked_mode();
        last_frame = Clock::now();  // the time that took is not play
      }
      const Clock::time_point now = Clock::now();
      const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
      advance(elapsed.count());
      draw(static_cast<float>(elapsed.count()));
      SDL_GL_SwapWindow(window_.handle());
      ++frames;
      limiter_.set_cap(request_.fps.value_or(window_.natural_fps()));
      std::this_thread::sleep_until(limiter_.next_frame(Clock::now()));
    }
    write_outputs();
  }

 private:
  /// A mode is made when it is first opened, and waits as it is while another is showing.
  void open_picked_mode() {
    entry_ = picked_;
    std::unique_ptr<Mode>& mode = modes_[entry_];
    if (!mode) {
      const SceneChoice& asked = request_.scene;
      mode = entry_->make_mode(entry_ == asked.mode ? asked.options
                                                    : SceneOptions{.seed = asked.options.seed});
    }
    mode_ = mode.get();
  }

  /// False once the player has quit. SDL turns SIGINT and SIGTERM into the same event.
  bool read_events() {
    devices_.begin_frame();
    for (const Command command : std::exchange(pressed_, {})) {
      devices_.add_command(command);
    }
    bool quit = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      quit = quit || event.type == SDL_QUIT;
      if (devices_.handle(event)) {
        ui::Gui::handle(event);
      }
    }
    mode_->control(devices_.controls(), window_.screen());
    if (devices_.lost_focus()) {
      mode_->release();
    }
    return !quit;
  }

  [[nodiscard]] bool paused() const { return !devices_.focused() && mode_->timed(); }

  void advance(double seconds) {
    clock_.add_frame(paused() ? 0.0 : seconds * mode_->pace());
    const Clock::time_point deadline = Clock::now() + kMostSteppingPerFrame;
    while (Clock::now() < deadline && clock_.take_step()) {
      mode_->step();
    }
    clock_.drop_backlog();
  }

  void draw(float seconds) {
    const Frame frame{window_.screen(), seconds, clock_.blend()};
    gfx::begin_frame(window_.pixels(), palette::kGround);
    mode_->draw(frame);
    gui_.begin_frame(frame.screen);
    const ui::Canvas canvas(gui_, frame.screen);
    mode_->hud(canvas, frame, pressed_);
    picked_ = &top_bar_.draw(canvas, *entry_, notice());
    ui::Gui::end_frame();
  }

  [[nodiscard]] std::string_view notice() const {
    if (paused()) {
      return "Paused";
    }
    return clock_.slowed() ? "Running slow" : "";
  }

  void write_outputs() {
    if (!request_.report.empty()) {
      write_file(request_.report, mode_->report().dump() + '\n');
    }
    if (!request_.screenshot.empty()) {
      const glm::ivec2 size = window_.pixels();
      write_png(request_.screenshot, size, gfx::capture(size, [this] { draw(0.0F); }));
    }
  }

  const PlayRequest& request_;
  Window window_;
  ui::Gui gui_;
  Devices devices_;
  TopBar top_bar_;
  std::map<const ModeEntry*, std::unique_ptr<Mode>> modes_;
  const ModeEntry* picked_;
  const ModeEntry* entry_ = nullptr;
  Mode* mode_ = nullptr;
  std::vector<Command> pressed_;
  StepClock clock_;
  FrameLimiter limiter_;
};

}  // namespace

void play(const PlayRequest& request) { Application(request).run(); }

}  // namespace poise
