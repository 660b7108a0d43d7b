// The menus, the settings, and reaching everything with only the keys or only a pad.
#include <gtest/gtest.h>

#include "gfx/frame.hpp"
#include "modes/lab/layout.hpp"
#include "modes/sand/layout.hpp"
#include "support/live_game.hpp"

namespace poise::test {
namespace {

using ui::Device;

nlohmann::json report_of(const LiveGame& game) { return game.app().modes().mode().report(); }

void open_settings(LiveGame& game, Device device, int tab) {
  game.tap(device, Command::menu);
  game.tap(device, Command::up, 2);
  game.tap(device, Command::toggle_pause);
  game.tap(device, Command::next_mode, tab);
}

void expect_widgets_inside(const LiveGame& game) {
  const Rect window{{}, game.app().window().screen().size};
  for (const Rect widget : game.app().widgets()) {
    EXPECT_TRUE(window.contains(widget.min) && window.contains(widget.max) && widget.height() >= 18)
        << game.app().modes().entry().name;
  }
}

class Reach : public testing::TestWithParam<Device> {
 protected:
  bool tap(Command command, int times = 1) { return game.tap(GetParam(), command, times); }
  [[nodiscard]] ui::Screen screen() const { return game.app().window().screen(); }
  [[nodiscard]] glm::vec2 pointer() const { return game.app().pointer().place(); }

  void hop_into(Rect area) {
    for (std::size_t hops = 0; !area.contains(pointer()); ++hops) {
      ASSERT_LT(hops, game.app().widgets().size());
      tap(Command::next_mode);
    }
  }

  /// Holds each direction until the pointer is nearly there.
  void glide_to(glm::vec2 goal) {
    constexpr std::array kWays{Command::left, Command::right, Command::up, Command::down};
    for (const int axis : {0, 1}) {
      const float way = std::copysign(1.0F, goal[axis] - pointer()[axis]);
      const Command command = kWays.at(2 * axis + (way > 0 ? 1 : 0));
      game.set(GetParam(), command, true);
      for (int frame = 0; frame < 100 && way * (goal[axis] - pointer()[axis]) > 10; ++frame) {
        game.frame();
      }
      game.set(GetParam(), command, false);
      game.frame();
    }
  }

  LiveGame game;
};

TEST_P(Reach, EveryModeIsEnteredPausedAndLeftAndTheMenuQuits) {
  for (const ModeEntry& mode : mode_table()) {
    ASSERT_EQ(game.app().modes().entry().name, mode.name);
    if (mode.read_level != nullptr) {
      tap(Command::toggle_pause);
      EXPECT_NE(game.app().modes().mode().level(), nullptr);
    }
    expect_widgets_inside(game);
    tap(Command::menu);
    const auto paused = report_of(game);
    tap(Command::up, 3);
    tap(Command::next);  // the help card, whose one widget closes it
    EXPECT_EQ(game.app().widgets().size(), 1U);
    expect_widgets_inside(game);
    EXPECT_EQ(report_of(game), paused);
    tap(Command::menu, 2);
    EXPECT_GT(report_of(game)["step"], paused["step"]);
    tap(Command::next_mode);
  }
  tap(Command::menu);
  tap(Command::down);
  tap(Command::next);
  EXPECT_TRUE(report_of(game).contains("picker"));
  tap(Command::menu);
  tap(Command::up);
  EXPECT_FALSE(tap(Command::toggle_pause));
}

TEST_P(Reach, ThePointerWorksButtonsSelectorsWeightsAndSliders) {
  tap(Command::pointer);
  hop_into(sand::ClassicPanel(screen()).reset);
  tap(Command::toggle_pause);
  game.frame();
  EXPECT_NE(report_of(game)["seed"], 1);
  const auto grain = report_of(game)["grains_per_gram"];
  hop_into(sand::ClassicPanel(screen()).grain);
  tap(Command::next_mode);
  tap(Command::toggle_pause);
  EXPECT_NE(report_of(game)["grains_per_gram"], grain);

  game.relaunch(request_for("sandbox"));
  const std::size_t weights = report_of(game)["weights"].size();
  tap(Command::pointer);
  glide_to(sand::SandboxPanel(screen()).shelf.at({0.5F, 0.6F}));
  game.set(GetParam(), Command::toggle_pause, true);
  glide_to(sand::Layout(screen()).playfield.at({0.6F, 0.4F}));
  game.set(GetParam(), Command::toggle_pause, false);
  game.frame();
  EXPECT_EQ(report_of(game)["weights"].size(), weights + 1);
  EXPECT_EQ(report_of(game)["grains"]["poured"], 0);

  game.relaunch(request_for("ocean"));
  const auto waves = report_of(game)["waves"];
  tap(Command::pointer);
  hop_into(lab::Layout(screen(), 6).settings.inset({0, -30}));
  tap(Command::toggle_pause, 2);
  EXPECT_NE(report_of(game)["waves"], waves);
}

TEST_P(Reach, EverySettingIsChangedAndOutlastsTheRun) {
  open_settings(game, GetParam(), 0);
  for (const int rows : {5, 6, 4}) {
    for (int row = 0; row < rows; ++row) {
      tap(Command::right);
      tap(Command::down);
    }
    expect_widgets_inside(game);
    tap(Command::next_mode);
  }
  const Settings chosen = game.app().preferences().values;
  const Settings saved = store::SettingsFile(game.data_folder()).now().values;
  for (const Parameter* option : preference::kAll) {
    EXPECT_EQ(saved.get(*option), chosen.get(*option)) << option->name;
    // --fps 0 had turned vsync off for this run.
    EXPECT_EQ(saved.get(*option) == option->initial, option == &preference::kVsync) << option->name;
  }
}

INSTANTIATE_TEST_SUITE_P(KeysOrPad, Reach, testing::Values(Device::keyboard, Device::pad));

TEST(Menu, ThePressThatClosesItPoursNothingAndNorDoesAClickBehindIt) {
  LiveGame game;
  game.tap(Device::keyboard, Command::menu);
  for (const Rect behind : {sand::Layout(game.app().window().screen()).playfield.column(0, 4),
                            sand::ClassicPanel(game.app().window().screen()).reset}) {
    for (const bool down : {true, false}) {
      LiveGame::send_button(behind.centre(), down);
      game.frame();
    }
  }
  game.set(Device::keyboard, Command::toggle_pause, true);
  for (int frame = 0; frame < 5; ++frame) {
    game.frame();
  }
  EXPECT_EQ(report_of(game)["seed"], 1);
  EXPECT_EQ(report_of(game)["grains"]["poured"], 0);
  game.tap(Device::keyboard, Command::toggle_pause, 2);
  EXPECT_GT(report_of(game)["grains"]["poured"], 0);
}

TEST(Menu, ABoundKeySwapsWithItsRivalAndThePromptsFollow) {
  LiveGame game;
  open_settings(game, Device::keyboard, 3);
  game.tap(Device::keyboard, Command::down, 6);
  game.tap(Device::keyboard, Command::next);
  game.tap(Device::keyboard, Command::fullscreen);  // which is refused
  game.tap(Device::keyboard, Command::reset);
  game.relaunch(request_for("sand"));
  const store::Preferences saved = store::SettingsFile(game.data_folder()).now();
  EXPECT_EQ(saved.keys, (store::KeyNames{{"retry", "N"}, {"reset", "R"}}));
  EXPECT_TRUE(saved.values.is_on(preference::kVsync)) << "--fps 0 is not saved";
  const ui::Prompts prompts = Keymap(saved.keys).prompts(Device::keyboard);
  EXPECT_EQ(prompts.fill("{retry} or {undo}", Device::keyboard), "N or Ctrl+Z");
  EXPECT_EQ(prompts.fill("{retry} or {undo}", Device::pad), "Y or X");
  game.tap(Device::keyboard, Command::retry);
  EXPECT_NE(report_of(game)["seed"], 1);
}

TEST(Menu, AFullDataFolderIsToldOfAndTheGamePlaysOn) {
  LiveGame game;
  game.tap(Device::keyboard, Command::screenshot);
  EXPECT_EQ(Image::load(game.data_folder() / "screenshots/poise-0001.png").size,
            glm::ivec2(800, 600));
  remove_all(game.data_folder() / "screenshots");
  std::ofstream(game.data_folder() / "screenshots") << "in the way";
  create_symlink("/dev/full", game.data_folder() / "settings.toml.new");
  for (const Command command : {Command::screenshot, Command::mute}) {
    EXPECT_FALSE(game.app().notices().showing());
    EXPECT_TRUE(game.tap(Device::keyboard, command));
    EXPECT_TRUE(game.app().notices().showing());
    game.tap(Device::keyboard, Command::menu);
  }
  EXPECT_EQ(game.app().preferences().volume(), 0.0F);
  game.tap(Device::keyboard, Command::toggle_pause);
  EXPECT_GT(report_of(game)["grains"]["poured"], 0);
}

TEST(Keys, EveryCommandHasAKeyOnAnyLayout) {
  LiveGame game;
  for (const std::string layout : {"us -variant colemak", "us -variant workman", "fr", "ru"}) {
    Process switching(words("setxkbmap -layout " + layout), game.environment());
    ASSERT_EQ(switching.wait(), 0) << switching.err();
    game.relaunch(request_for("sand"));
    const Keymap keymap;
    std::map<Command, SDL_Keycode> letters;
    for (int place = SDL_SCANCODE_A; place <= SDL_SCANCODE_SLASH; ++place) {
      for (const Uint16 modifiers : {KMOD_NONE, KMOD_LCTRL}) {
        const auto code = static_cast<SDL_Scancode>(place);
        const SDL_Keysym key{code, SDL_GetKeyFromScancode(code), modifiers, 0};
        if (const std::optional<Command> command = keymap.command_of(key)) {
          letters[*command] = key.sym;
        }
      }
    }
    for (const Binding& binding : bindings()) {
      EXPECT_TRUE(binding.label.empty() || letters.contains(binding.command))
          << binding.label << " on " << layout;
    }
    if (layout.ends_with("colemak")) {
      EXPECT_EQ(letters[Command::retry], SDLK_d);
      EXPECT_EQ(keymap.label_of(Command::retry), "D");
    }
  }
}

TEST(Keys, ADefaultGivesWayToAKeyTypedIntoTheSettings) {
  const LiveGame game;
  const Keymap keymap(store::KeyNames{{"retry", "H"}});
  EXPECT_EQ(keymap.label_of(Command::retry), "H");
  EXPECT_EQ(keymap.label_of(Command::hint), "E");
}

TEST(Look, EverySwitchChangesThePictureAndNotTheGame) {
  LiveGame game("tilt");
  game.tap(Device::keyboard, Command::toggle_bot);
  Mode& mode = game.app().modes().mode();
  while (report_of(game)["score"] == 0) {
    mode.step();
  }
  const auto state = report_of(game);
  gfx::Programs programs;
  const auto picture = [&](Look look) {
    return gfx::capture({800, 600}, [&] {
      gfx::begin_frame({800, 600}, palette::kGround);
      mode.draw({game.app().window().screen(), 0.0F, 1.0F, programs, look});
    });
  };
  const auto usual = picture({});
  ASSERT_TRUE(picture({}) == usual);
  for (bool Look::* const effect : {&Look::fine, &Look::reduced_motion, &Look::shadows, &Look::glow,
                                    &Look::dust, &Look::sparks}) {
    Look look;
    look.*effect = !(look.*effect);
    EXPECT_FALSE(picture(look) == usual);
  }
  EXPECT_EQ(report_of(game), state);
}

}  // namespace
}  // namespace poise::test
