#include "app/application.hpp"

#include <chrono>
#include <map>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/devices.hpp"
#include "app/level_watch.hpp"
#include "app/notices.hpp"
#include "app/output.hpp"
#include "app/speaker.hpp"
#include "app/top_bar.hpp"
#include "app/window.hpp"
#include "core/frame_limiter.hpp"
#include "core/step_clock.hpp"
#include "gfx/frame.hpp"
#include "modes/mode.hpp"
#include "store/preferences.hpp"

namespace poise {
namespace {

using Clock = FrameLimiter::Clock;

constexpr std::chrono::milliseconds kMostSteppingPerFrame{30};  // so the window keeps answering
constexpr int kHiddenPollMilliseconds = 200;

/// Without a data folder the game is played all the same, and says that nothing is saved.
std::shared_ptr<store::Progress> open_progress(Notices& notices) {
  const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath(nullptr, "poise"),
                                                          SDL_free);
  if (!folder) {
    notices.add_about_saving(std::string("Progress cannot be saved. ") + SDL_GetError());
    return std::make_shared<store::Progress>();
  }
  return std::make_shared<store::Progress>(folder.get());
}

class Application {
 public:
  explicit Application(const PlayRequest& request)
      : request_(request),
        window_(request.size, request.fps != 0),
        gui_(window_.handle(), window_.context()),
        progress_(open_progress(notices_)),
        picked_(request.scene.mode) {
    open_picked_mode();
    speaker_.set_volume(store::Preferences().volume());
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
      mode = entry_->make_mode(options_for(*entry_));
    }
    mode_ = mode.get();
  }

  [[nodiscard]] SceneOptions options_for(const ModeEntry& entry) const {
    const SceneChoice& asked = request_.scene;
    SceneOptions options =
        &entry == asked.mode ? asked.options : SceneOptions{.seed = asked.options.seed};
    options.progress = progress_;
    return options;
  }

  /// Opens a level that was dropped on the window, or saved while it was on show.
  void follow_level_files() {
    const std::optional<std::filesystem::path>& dropped = devices_.dropped();
    if (auto level = dropped ? watch_.load(*dropped) : watch_.poll(mode_->level())) {
      mode_->release();
      picked_ = &campaign_of(level->info);
      SceneOptions options = options_for(*picked_);
      options.level = std::move(level);
      modes_[picked_] = picked_->make_mode(options);
      open_picked_mode();
    }
  }

  void gather_notices() {
    if (std::optional<std::string> error = watch_.take_news()) {
      notices_.set_about_level(std::move(*error));
    }
    for (std::string& notice : progress_->take_notices()) {
      notices_.add_about_saving(std::move(notice));
    }
  }

  /// Deals with the commands that are the window's own, and returns the rest.
  Controls obey(Controls controls) {
    if (notices_.showing() && std::erase(controls.commands, Command::levels) > 0) {
      notices_.dismiss();
    }
    const std::span modes = mode_table();
    const auto way = std::ranges::count(controls.commands, Command::next_mode) -
                     std::ranges::count(controls.commands, Command::previous_mode);
    const auto count = std::ssize(modes);
    picked_ = &modes[(picked_ - modes.data() + way % count + count) % count];
    return controls;
  }

  [[nodiscard]] ui::Screen screen() const { return notices_.make_room(window_.screen()); }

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
    follow_level_files();
    gather_notices();
    mode_->control(obey(devices_.controls()), screen());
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
      speaker_.play(mode_->step());
    }
    clock_.drop_backlog();
  }

  void draw(float seconds) {
    const Frame frame{screen(), seconds, clock_.blend()};
    gfx::begin_frame(window_.pixels(), palette::kGround);
    mode_->draw(frame);
    gui_.begin_frame(frame.screen);
    const ui::Canvas canvas(gui_, frame.screen);
    mode_->hud(canvas, frame, pressed_);
    notices_.draw(canvas);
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
      write_file(request_.report, as_line(mode_->report()));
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
  Speaker speaker_;
  TopBar top_bar_;
  LevelWatch watch_;
  Notices notices_;
  std::shared_ptr<store::Progress> progress_;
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
