#include <gtest/gtest.h>

#include "app/devices.hpp"
#include "app/level_watch.hpp"
#include "modes/campaign/cursor.hpp"
#include "modes/campaign/layout.hpp"
#include "support/own_level.hpp"
#include "support/process.hpp"
#include "support/screens.hpp"

namespace poise::test {
namespace {

struct Result {
  int status;
  std::string out, err;
};

/// Also checks that the command writes no file.
Result command(const std::string& name, const Words& arguments) {
  const TemporaryFolder home;
  Words line = poise_command(name);
  line.insert(line.end(), arguments.begin(), arguments.end());
  Process process(line, {"XDG_DATA_HOME=" + home.path().string(), "HOME=" + home.path().string()});
  const int status = process.wait();
  EXPECT_TRUE(is_empty(home.path()) && is_empty(process.folder())) << name;
  return {status, process.out(), process.err()};
}

TEST(LevelCommands, LevelsPrintsOneObjectForEach) {
  std::istringstream lines(command("levels", {}).out);
  for (const store::BuiltInLevel& level : store::built_in_levels()) {
    std::string line;
    std::getline(lines, line);
    const auto entry = nlohmann::json::parse(line);
    EXPECT_EQ(entry["name"], level.name);
    EXPECT_EQ(entry["mode"], level.mode);
    EXPECT_NE(entry["title"], "");
  }
}

TEST(LevelCommands, WhatSolvePrintsPassesCheck) {
  const TemporaryFolder folder;
  const std::string file = save_level(folder.path() / "mine.toml", "Mine");
  EXPECT_EQ(command("check", {file}).out, file + ": valid, with no stored solution\n");
  save_level(file, "Mine", command("solve", {file}).out);
  const Result checked = command("check", {file});
  EXPECT_EQ(checked.status, 0);
  EXPECT_TRUE(checked.out.starts_with(file + ": ok, 3 stars")) << checked.out;
  const auto report = nlohmann::json::parse(command("sim --bot --steps 600 --level", {file}).out);
  EXPECT_EQ(report["won"], true);
  EXPECT_EQ(report["level"], "mine");
}

TEST(LevelCommands, CheckTellsAFailedSolutionFromABadFileAndGoesOn) {
  const TemporaryFolder folder;
  const std::string lost = save_level(folder.path() / "a.toml", "A", "solution = [[0, 9, -60, 0]]");
  const std::string bad = save_level(folder.path() / "b.toml", "B", "sand = -1");
  EXPECT_EQ(command("check", {lost}).status, 1);
  const Result all = command("check", {bad, lost, "downhill"});
  EXPECT_EQ(all.status, 2);
  EXPECT_EQ(std::ranges::count(all.out, '\n'), 2);
  EXPECT_TRUE(all.err.starts_with("poise: " + bad + ":11: sand must be")) << all.err;
}

TEST(LevelWatch, OpensADroppedFileOnceItsErrorIsMended) {
  const TemporaryFolder folder;
  const std::filesystem::path file = save_level(folder.path() / "a.toml", "A", "colour = 1");
  SDL_Event drop{};
  drop.drop.type = SDL_DROPFILE;
  drop.drop.file = SDL_strdup(file.c_str());
  Devices devices;
  devices.handle(drop);

  LevelWatch watch;
  EXPECT_EQ(watch.load(devices.dropped().value_or("")), nullptr);
  EXPECT_TRUE(
      watch.take_news().value_or("").starts_with(file.string() + ":11: unknown key 'colour'"));
  EXPECT_EQ(watch.poll(nullptr), nullptr);
  save_level(file, "A");
  EXPECT_TRUE(eventually([&] { return watch.poll(nullptr) != nullptr; }));
  EXPECT_EQ(watch.take_news(), "");
}

TEST(Picker, ArrowsReachEveryCardAndNeverLeaveThem) {
  const TemporaryFolder folder;
  for (int number = 0; number < 11; ++number) {
    save_level(folder.path() / (std::to_string(number) + ".toml"), "A", number == 3 ? "?" : "");
  }
  const campaign::Shelf shelf("ballast", folder.path());
  std::vector<campaign::Place> reached{{}};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const glm::ivec2 way : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
      const campaign::Place place = nudged(shelf, reached[next], way);
      ASSERT_LT(place.card, std::ssize(shelf.chapters().at(place.chapter).cards));
      if (std::ranges::find(reached, place) == reached.end()) {
        reached.push_back(place);
      }
    }
  }
  EXPECT_EQ(reached.size(), 12U + 11U);
  EXPECT_EQ(std::ranges::count(shelf.chapters().back().cards, "", &campaign::Card::error), 10);
}

TEST(Picker, FitsEveryWindow) {
  for (const glm::vec2 size : kWindowSizes) {
    const ui::Screen screen(size, 1);
    const campaign::Layout layout(screen);
    std::vector parts{layout.tabs, layout.advice, layout.earlier, layout.later};
    for (int card = 0; card < 8; ++card) {
      parts.push_back(layout.card(card, campaign::Grid(8)));
    }
    expect_apart(screen, parts);
  }
}

TEST(Picker, APadGivesAllThatItNeeds) {
  Devices devices;
  for (const auto button : {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_A,
                            SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}) {
    SDL_Event event{};
    event.cbutton.type = SDL_CONTROLLERBUTTONDOWN;
    event.cbutton.button = button;
    devices.handle(event);
  }
  const Controls& controls = devices.controls();
  EXPECT_EQ(controls.nudges, std::vector{glm::ivec2(-1, 0)});
  EXPECT_TRUE(controls.action);
  EXPECT_EQ(controls.commands,
            (std::vector{Command::toggle_pause, Command::levels, Command::next_mode}));
}

}  // namespace
}  // namespace poise::test
