#include <gtest/gtest.h>

#include "modes/ballast/layout.hpp"
#include "support/desktop.hpp"
#include "support/own_level.hpp"

namespace poise::test {
namespace {

constexpr glm::vec2 kSize{640, 480};
constexpr Rect kWhole{{0, 0}, kSize};

TEST(BallastWindow, AClickPoursTenGramsUnderThePointer) {
  Desktop desktop("ballast --size 640x480 --seed 1");
  const ballast::Layout layout({kSize, 1}, ballast::Level::endless());
  desktop.click(layout.run.centre());
  desktop.click(layout.camera.to_window({100, 0, -100}).value_or(glm::vec2()));
  play_for(0.8);
  const auto report = desktop.quit();
  EXPECT_EQ(report["grains"]["poured"], 40);
  EXPECT_GT(report["slope"][0], 0.01);
  EXPECT_NEAR(report["slope"][1], -report["slope"][0].get<double>(), 0.005);
}

TEST(BallastWindow, KeysAloneOpenAndWinAPlayersLevelWhichReloadsWhenSaved) {
  Desktop desktop("ballast --size 640x480");
  const std::filesystem::path progress = desktop.data_folder() / "progress.json";
  const std::filesystem::path file =
      save_level(desktop.data_folder() / "levels/downhill.toml", "A");
  const auto shows = [&](Color color, int pixels) {
    return eventually([&] { return desktop.look().count(kWhole, color) > pixels; });
  };
  const auto shows_a_win = [&] {
    return desktop.look().count(ballast::Layout({kSize, 1}, ballast::Level::endless()).status,
                                palette::kGreen) > 20;
  };
  desktop.move_to({1, 1});
  for (const char* key : {"Tab", "3", "Return", "b"}) {
    desktop.tap(key);
  }
  ASSERT_TRUE(eventually(shows_a_win));
  desktop.tap("r");
  EXPECT_FALSE(exists(progress)) << "the bot's win";

  desktop.set_key("Right", true);
  play_for(0.5);
  desktop.set_key("Right", false);
  desktop.set_key("space", true);
  ASSERT_TRUE(eventually([&] { return exists(progress); }));
  desktop.set_key("space", false);
  const auto records = nlohmann::json::parse(read_file(progress))["records"];
  EXPECT_EQ(records.size(), 1U);
  EXPECT_EQ(records["own:downhill"]["wins"], 1);

  save_level(file, "B", "colour = 1");
  EXPECT_TRUE(shows(palette::kRed, 100));
  save_level(file, "Άμμος 砂");
  EXPECT_TRUE(eventually([&] { return !shows_a_win(); }));
  EXPECT_EQ(desktop.quit()["title"], "Άμμος 砂");
}

}  // namespace
}  // namespace poise::test
