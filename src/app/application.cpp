#include "app/application.hpp"

#include <chrono>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/output.hpp"
#include "core/frame_limiter.hpp"
#include "gfx/frame.hpp"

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
    notices.add_about_saving(std::string("Progress and settings cannot be saved. ") +
                             SDL_GetError());
    return std::make_shared<store::Progress>();
  }
  return std::make_shared<store::Progress>(folder.get());
}

/// The command line has the last word, for this run only.
store::SettingsFile open_settings(const std::filesystem::path& folder, const PlayRequest& request) {
  store::SettingsFile settings(folder);
  if (request.size) {
    settings.try_out({&preference::kFullscreen, 0.0});
  }
  if (request.fps) {
    settings.try_out({&preference::kFrameCap, static_cast<double>(*request.fps)});
  }
  if (request.fps == 0) {
    settings.try_out({&preference::kVsync, 0.0});
  }
  return settings;
}

Look look_for(const Settings& values) {
  using namespace preference;
  const auto quality = values.as<Quality>(kQuality);
  return {.fine = quality == Quality::automatic ? !gfx::is_software_renderer()
                                                : quality == Quality::high,
          .reduced_motion = values.is_on(kReducedMotion),
          .shadows = values.is_on(kShadows),
          .glow = values.is_on(kGlow),
          .sparks = values.is_on(kSparks),
          .dust = values.is_on(kDust)};
}

}  // namespace

Application::Application(PlayRequest request)
    : request_(std::move(request)),
      progress_(open_progress(notices_)),
      settings_(open_settings(progress_->folder(), request_)),
      window_(settings_.now(), request_.size),
      gui_(window_.handle(), window_.context()),
      modes_(request_.scene, progress_) {
  follow_settings();
  for (const std::string& complaint : devices_.keymap().complaints()) {
    notices_.add_about_saving(complaint);
  }
}

void Application::run() {
  FrameLimiter limiter;
  Clock::time_point last_frame = Clock::now();
  for (std::int64_t frames = 0; frames != request_.frames;) {
    const Clock::time_point now = Clock::now();
    const std::chrono::duration<double> elapsed = now - std::exchange(last_frame, now);
    if (!read_events(elapsed.count())) {
      break;
    }
    if (!window_.visible()) {
      let_go();
      SDL_WaitEventTimeout(nullptr, kHiddenPollMilliseconds);
      last_frame = Clock::now();
      continue;
    }
    last_frame = modes_.take_delay() ? Clock::now() : last_frame;
    play_and_show(elapsed.count());
    ++frames;
    limiter.set_cap(window_.frame_cap());
    std::this_thread::sleep_until(limiter.next_frame(Clock::now()));
  }
  settings_.save();
  if (!request_.report.empty()) {
    write_file(request_.report, as_line(modes_.mode().report()));
  }
  if (!request_.screenshot.empty()) {
    write_picture(request_.screenshot);
  }
}

bool Application::read_events(double seconds) {
  quitting_ = false;
  devices_.begin_frame();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    quitting_ = quitting_ || event.type == SDL_QUIT;  // which SIGINT and SIGTERM become too
    devices_.handle(event);
  }
  if (const ModeEntry* const picked = std::exchange(picked_, nullptr)) {
    modes_.open(*picked);
  }
  follow_level_files();
  route(devices_.controls(), static_cast<float>(seconds));
  if (devices_.lost_focus()) {
    let_go();
  }
  follow_settings();
  gather_notices();
  return !quitting_;
}

/// Each has its turn at the controls: a notice, the menu, the steered pointer, the window, the
/// mode.
void Application::route(Controls controls, float seconds) {
  if (notices_.showing() && !menu_.wants_every_key() &&
      std::erase(controls.commands, Command::menu) +
              std::erase(controls.commands, Command::levels) >
          0) {
    notices_.dismiss();
  }
  std::ranges::copy(std::exchange(pressed_, {}), std::back_inserter(controls.commands));

  const bool menu_was_open = menu_.open();
  const bool pointer_was_out = pointer_.out();
  const bool rebinding = menu_.wants_every_key();
  menu_.follow(controls, devices_.last_key(), modes_.entry(), pressed_);
  const bool in_menu = menu_was_open || menu_.open();
  if (in_menu) {
    pointer_.put_away();
  } else {
    pointer_.follow(controls, screen(), gui_.widgets(), seconds);
  }
  gui_.point_at(controls.pointer);
  for (const auto& [down, place] : controls.button) {
    gui_.set_button(down, place);
  }
  if (menu_was_open != menu_.open() || pointer_was_out != pointer_.out()) {
    let_go();
    devices_.spend_action();
    controls.action = false;
    if (pointer_.out()) {
      notices_.mention(gui_.prompts.fill(
          "{action} clicks and drags  ·  {next_mode} hops to a control  ·  {pointer} puts it away",
          devices_.in_hand()));
    }
  }

  for (const Command command : rebinding ? std::vector<Command>() : controls.commands) {
    obey(command);
  }
  if (!in_menu) {
    modes_.open_beside(std::ranges::count(controls.commands, Command::next_mode) -
                       std::ranges::count(controls.commands, Command::previous_mode));
  }
  modes_.mode().control(in_menu ? Controls() : controls, screen());
}

/// The commands that are the window's own.
void Application::obey(Command command) {
  const auto flip = [this](const Parameter& option) {
    settings_.set({&option, settings_.now().values.is_on(option) ? 0.0 : 1.0});
  };
  switch (command) {
    case Command::fullscreen:
      flip(preference::kFullscreen);
      break;
    case Command::mute:
      flip(preference::kMute);
      notices_.mention(settings_.now().values.is_on(preference::kMute) ? "Sound off" : "Sound on");
      break;
    case Command::screenshot:
      take_screenshot();
      break;
    case Command::meter:
      meter_.toggle();
      break;
    case Command::picker:
      modes_.open_campaign();
      modes_.mode().control({.commands = {Command::levels}}, screen());
      break;
    case Command::quit:
      quitting_ = true;
      break;
    default:
      break;
  }
}

void Application::let_go() {
  modes_.mode().release();
  gui_.let_go();
}

void Application::follow_settings() {
  if (!gui_.button_down()) {  // a slider is saved once, when it is let go
    settings_.save();
  }
  window_.configure(settings_.now());
  devices_.configure(settings_.now());
  speaker_.set_volume(settings_.now().volume());
  gui_.prompts = devices_.keymap().prompts(devices_.in_hand());
}

/// Opens a level that was dropped on the window, or saved while it was on show.
void Application::follow_level_files() {
  const std::optional<std::filesystem::path>& dropped = devices_.dropped();
  if (auto level = dropped ? watch_.load(*dropped) : watch_.poll(modes_.mode().level())) {
    modes_.play(std::move(level));
  }
}

void Application::gather_notices() {
  if (std::optional<std::string> error = watch_.take_news()) {
    notices_.set_about_level(std::move(*error));
  }
  for (const auto& news : {progress_->take_notices(), settings_.take_notices()}) {
    for (const std::string& notice : news) {
      notices_.add_about_saving(notice);
    }
  }
}

bool Application::paused() const {
  return menu_.open() || (!devices_.focused() && modes_.mode().timed());
}

void Application::play_and_show(double seconds) {
  Clock::time_point mark = Clock::now();
  const auto lap = [&mark] {
    const Clock::time_point last = std::exchange(mark, Clock::now());
    return mark - last;
  };
  FrameCost cost{.frame = std::chrono::duration<double>(seconds), .steps = advance(seconds)};
  cost.stepping = lap();
  draw(static_cast<float>(seconds));
  cost.drawing = lap();
  SDL_GL_SwapWindow(window_.handle());
  cost.swapping = lap();
  if (meter_.add(cost)) {
    meter_.read_out(modes_.mode().report());
  }
}

/// Returns how many steps that took.
int Application::advance(double seconds) {
  Mode& mode = modes_.mode();
  clock_.add_frame(paused() ? 0.0 : seconds * mode.pace());
  const Clock::time_point deadline = Clock::now() + kMostSteppingPerFrame;
  int steps = 0;
  for (; Clock::now() < deadline && clock_.take_step(); ++steps) {
    speaker_.play(mode.step());
  }
  clock_.drop_backlog();
  return steps;
}

void Application::draw(float seconds) {
  Mode& mode = modes_.mode();
  const Frame frame{screen(), seconds, clock_.blend(), programs_, look_for(settings_.now().values)};
  gfx::begin_frame(window_.pixels(), palette::kGround);
  mode.draw(frame);
  gui_.begin_frame(frame.screen);
  const ui::Canvas canvas(gui_, frame.screen);
  mode.hud(canvas, frame, pressed_);
  picked_ = &top_bar_.draw(canvas, modes_.entry(), notice(), pressed_);
  if (menu_.open()) {
    gui_.begin_cover();
    menu_.draw(ui::Canvas(gui_, frame.screen), modes_.entry(), mode.help(), pressed_);
  }
  const ui::Canvas topmost(gui_, frame.screen);
  meter_.draw(topmost);
  notices_.draw(topmost, seconds);
  pointer_.draw(topmost);
  ui::Gui::end_frame();
}

std::string_view Application::notice() const {
  if (paused()) {
    return menu_.open() ? "" : "Paused";
  }
  return clock_.slowed() ? "Running slow" : "";
}

void Application::write_picture(const std::filesystem::path& file) {
  const glm::ivec2 size = window_.pixels();
  write_png(file, size, gfx::capture(size, [this] { draw(0.0F); }));
}

void Application::take_screenshot() {
  if (progress_->folder().empty()) {
    notices_.add_about_saving("There is no data folder to save a screenshot in.");
    return;
  }
  try {
    const std::filesystem::path file = next_screenshot(progress_->folder());
    notices_.mention("");  // or the last one would be in the picture
    write_picture(file);
    notices_.mention("Saved " + file.string());
  } catch (const std::system_error& error) {
    notices_.add_about_saving(std::string("The screenshot is lost: ") + error.what());
  }
}

}  // namespace poise
