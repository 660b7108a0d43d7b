#include <gtest/gtest.h>

#include "support/desktop.hpp"

namespace poise::test {
namespace {

TEST(Application, OpensStraightIntoSandAndWritesOnlyWhatWasAskedFor) {
  Desktop desktop("--size 801x603");
  EXPECT_TRUE(desktop.title().starts_with("Poise"));
  play_for(0.2);
  const auto report = desktop.quit();
  EXPECT_EQ(report["mode"], "sand");
  EXPECT_EQ(desktop.screenshot().size, glm::ivec2(801, 603));
  const std::filesystem::directory_iterator files(desktop.process().folder());
  EXPECT_EQ(std::distance(begin(files), end(files)), 2);
}

TEST(Application, PlaysTheSameGameAtEveryFrameRate) {
  const VirtualDisplay display;
  for (const int fps : {30, 60, 144, 240}) {
    Process game(poise_command("--bot --seed 8 --size 640x480 --report r.json --fps " +
                               std::to_string(fps) + " --frames " + std::to_string(fps + 1)),
                 display.environment());
    ASSERT_EQ(game.wait(), 0) << game.err();
    const auto report = nlohmann::json::parse(read_file(game.folder() / "r.json"));
    EXPECT_EQ(simulate("sand --bot --seed 8 --steps " + report["step"].dump())[0], report) << fps;
    // Xvfb ignores vsync, so only the limiter can have made those frames last a second.
    EXPECT_GE(report["step"], 55) << fps;
  }
}

TEST(Application, StandsStillWhileMinimised) {
  Desktop desktop("--seed 1");
  desktop.set_minimised(true);
  play_for(2);
  const double before = desktop.process().cpu_seconds();
  play_for(3);
  EXPECT_LT(desktop.process().cpu_seconds() - before, 0.02 * 3) << "2% of a core";
  desktop.set_minimised(false);
  EXPECT_LT(desktop.quit()["step"], 4 * 60);
}

TEST(Application, WritesItsOutputWhenEndedWhileMinimised) {
  Desktop desktop("--seed 1");
  desktop.set_minimised(true);
  EXPECT_EQ(desktop.quit()["seed"], 1);
  EXPECT_GT(desktop.screenshot().count({{0, 0}, {1280, 720}}, palette::kCyan), 3000);
}

TEST(Application, WithoutOpenGl33SaysSoOnce) {
  const VirtualDisplay display;
  Words environment = display.environment();
  environment.emplace_back("MESA_GL_VERSION_OVERRIDE=2.1");
  Process game(poise_command("--frames 1"), environment);
  EXPECT_EQ(game.wait(), 1);
  EXPECT_TRUE(game.err().starts_with("poise: OpenGL 3.3 is not available"));
  EXPECT_EQ(std::ranges::count(game.err(), '\n'), 1);
}

TEST(Application, SaysWhenAFileCannotBeWritten) {
  const VirtualDisplay display;
  Process game(poise_command("--frames 1 --screenshot /dev/full"), display.environment());
  EXPECT_EQ(game.wait(), 1);
  EXPECT_EQ(game.err(), "poise: could not write /dev/full: No space left on device\n");
}

}  // namespace
}  // namespace poise::test
