// Long runs of the real Application: `monkey EVENTS SEED`, or `hour [MODE]...`.
#include <fmt/format.h>
#include <malloc.h>

#include <set>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#include "core/random.hpp"
#include "core/timestep.hpp"
#include "support/live_game.hpp"
#include "support/own_level.hpp"

namespace poise::test {
namespace {

/// Does anything that a desktop can send, with a bias toward what the game answers to.
class Monkey {
 public:
  Monkey(LiveGame& game, std::uint64_t seed) : game_(game), random_(seed) {
    save_level(files_.path() / "0.toml", "Άμμος 砂 %s {retry}");
    std::ofstream(files_.path() / "1.toml") << "format = 1\nmode = [";
    create_directory(files_.path() / "2.toml");  // and 3.toml is missing
  }

  void act() {
    static constexpr std::array<std::pair<int, void (Monkey::*)()>, 10> kDeedsPerThousand{{
        {250, &Monkey::move},
        {250, &Monkey::click},
        {30, &Monkey::scroll},
        {140, &Monkey::use_a_binding},
        {200, &Monkey::hit_any_key},
        {102, &Monkey::work_the_pad},
        {12, &Monkey::change_focus},
        {10, &Monkey::switch_mode},
        {4, &Monkey::resize},
        {2, &Monkey::drop},
    }};
    int draw = below(1000);
    for (const auto& [share, deed] : kDeedsPerThousand) {
      draw -= share;
      if (draw < 0) {
        (this->*deed)();
        return;
      }
    }
  }

  int below(std::size_t limit) { return random_.whole(0, static_cast<int>(limit) - 1); }

 private:
  bool one_in(int times) { return below(times) == 0; }
  glm::vec2 in(Rect area) {
    return area.at({random_.uniform(0.0F, 1.0F), random_.uniform(0.0F, 1.0F)});
  }

  void move() {
    constexpr float kOutside = 40.0F;
    const std::vector<Rect>& widgets = game_.app().widgets();
    const Rect window{{}, game_.app().window().screen().size};
    const glm::ivec2 to = in(!widgets.empty() && one_in(2) ? widgets[below(widgets.size())]
                                                           : window.inset(-kOutside));
    LiveGame::send_motion(to, one_in(4) ? SDL_BUTTON_RMASK : 0, to - pointer_);
    pointer_ = to;
  }

  void click() {
    const auto button = static_cast<Uint8>(one_in(5) ? 1 + below(SDL_BUTTON_X2) : SDL_BUTTON_LEFT);
    LiveGame::send_button(pointer_, one_in(2), button);
  }

  void scroll() {
    SDL_Event event{};
    event.wheel.type = SDL_MOUSEWHEEL;
    event.wheel.preciseY = random_.uniform(-20.0F, 20.0F);
    SDL_PushEvent(&event);
  }

  /// What covers the game, leaves it or is slow to do is made rarer, or little else would happen.
  bool holds_back(Command command) {
    return command >= Command::next_mode && command < Command::up &&
           !one_in(command == Command::screenshot || command == Command::fullscreen ? 40 : 4);
  }

  void use_a_binding() {
    const Command command = bindings()[below(bindings().size())].command;
    const auto device = one_in(3) ? ui::Device::pad : ui::Device::keyboard;
    game_.set(device, command, !holds_back(command) && one_in(2));
  }

  void hit_any_key() {
    const auto place =
        static_cast<SDL_Scancode>(below(one_in(2) ? SDL_SCANCODE_F1 : SDL_NUM_SCANCODES));
    const auto modifiers = static_cast<Uint16>(one_in(4) ? below(KMOD_NUM) : 0);
    LiveGame::send_key(place, one_in(3), modifiers);
  }

  void work_the_pad() {
    if (one_in(50)) {
      game_.replug_pad();
    } else if (const int index = below(SDL_CONTROLLER_BUTTON_MAX); one_in(4)) {
      game_.set_pad_button(index, one_in(3));
    } else {
      game_.set_pad_axis(index % SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                         one_in(2) ? 0.0F : random_.uniform(-1.0F, 1.0F));
    }
  }

  void change_focus() {
    constexpr std::array kAway{SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_LEAVE};
    LiveGame::send_window_event(one_in(3) ? kAway.at(below(kAway.size()))
                                          : SDL_WINDOWEVENT_FOCUS_GAINED);
  }

  void switch_mode() {
    for (int places = below(mode_table().size()); places > 0; --places) {
      game_.set(ui::Device::keyboard, Command::next_mode, true);
    }
  }

  void resize() { game_.resize(in({{1, 1}, {1400, 900}})); }

  void drop() {
    SDL_Event event{};
    event.drop.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup((files_.path() / fmt::format("{}.toml", below(4))).c_str());
    SDL_PushEvent(&event);
  }

  LiveGame& game_;
  Random random_;
  TemporaryFolder files_;
  glm::ivec2 pointer_{};
};

bool monkey(int events, std::uint64_t seed) {
  constexpr int kMostEventsPerFrame = 32;
  LiveGame game;
  Monkey monkey(game, seed);
  std::set<std::string_view> modes;
  int frames = 0;
  for (int sent = 0; sent < events; ++frames) {
    for (const int last = std::min(sent + monkey.below(kMostEventsPerFrame), events); sent < last;
         ++sent) {
      monkey.act();
    }
    game.frame(kStepSeconds * monkey.below(6));  // it plays on after Quit
    modes.insert(game.app().modes().entry().name);
  }
  fmt::print("{} events in {} frames, in {} of {} modes\n", events, frames, modes.size(),
             mode_table().size());
#ifdef __SANITIZE_ADDRESS__
  // Now and not on exit: what SDL, D-Bus and Mesa keep for good looks lost once they are shut down.
  std::fflush(stdout);
  __lsan_do_leak_check();
#endif
  return true;
}

/// Pours, tilts and stirs, with a new attempt or level every few minutes. Every step is run, and
/// one in kStepsPerFrame is drawn. True if the last third needs no more memory than the first two.
bool hour(std::string_view mode) {
  constexpr int kStepsPerFrame = 120;
  constexpr int kFramesPerMinute = 60 * kStepsPerSecond / kStepsPerFrame;
  constexpr double kMebibyte = 1024.0 * 1024.0;
  constexpr double kSlack = 1.0;  // MiB
  constexpr auto kKeys = ui::Device::keyboard;
  constexpr std::array kDirections{Command::up, Command::left, Command::down, Command::right};
  constexpr std::array kFreshStarts{Command::next, Command::retry, Command::toggle_bot,
                                    Command::reset};

  LiveGame game(mode);
  game.resize({640, 480});
  Random random(1);
  std::array<double, 3> peaks{};
  for (int frame = 0; frame < 60 * kFramesPerMinute; ++frame) {
    const Rect stage = game.app().window().screen().stage;
    const glm::ivec2 place = stage.at({random.uniform(0.1F, 0.9F), 0.4F});
    if (frame % kFramesPerMinute == 0) {
      game.tap(kKeys, kFreshStarts.at(frame / kFramesPerMinute % kFreshStarts.size()));
    }
    LiveGame::send_motion(place);
    LiveGame::send_button(place, frame % 4 == 1);
    game.set(kKeys, kDirections.at(frame / 2 % kDirections.size()), frame % 2 == 0);
    game.frame(kStepSeconds);
    for (int step = 1; step < kStepsPerFrame; ++step) {
      game.app().modes().mode().step();
    }
    double& peak = peaks.at(frame / (20 * kFramesPerMinute));
    peak =
        std::max(peak, static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / kMebibyte);
  }
  const bool flat = peaks[2] < std::max(peaks[0], peaks[1]) + kSlack;
  fmt::print("{:15} most heap in each 20 minutes: {:.1f} MiB{}\n", mode, fmt::join(peaks, ", "),
             flat ? "" : "  GROWS");
  std::fflush(stdout);
  return flat;
}

bool run(const Words& arguments) {
  if (arguments.size() == 3 && arguments[0] == "monkey") {
    return monkey(std::stoi(arguments[1]), std::stoull(arguments[2]));
  }
  int played = 0;
  bool flat = true;
  for (const ModeEntry& mode : mode_table()) {
    if (arguments == Words{"hour"} || std::ranges::count(arguments, mode.name) > 0) {
      flat = hour(mode.name) && flat;
      ++played;
    }
  }
  if (played == 0) {
    throw std::runtime_error("usage: poise_soak monkey EVENTS SEED, or poise_soak hour [MODE]...");
  }
  return flat;
}

}  // namespace
}  // namespace poise::test

int main(int argc, char* argv[]) {
  try {
    return poise::test::run({argv + 1, argv + argc}) ? EXIT_SUCCESS : EXIT_FAILURE;
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return EXIT_FAILURE;
  }
}
