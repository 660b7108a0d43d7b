#include <gtest/gtest.h>

#include "app/top_bar.hpp"
#include "modes/tilt/course/course_hud.hpp"
#include "modes/tilt/layout.hpp"
#include "sim/tilt/game.hpp"
#include "support/desktop.hpp"

namespace poise::tilt {
namespace {

using test::Desktop;
using test::eventually;
using test::Image;
using test::play_for;

ui::Screen screen() { return {{1280, 720}, 1}; }

Layout layout() { return Layout(screen()); }

bool is_ball_blue(glm::vec3 pixel) { return pixel.b > 0.85F && pixel.g < 0.68F && pixel.r < 0.4F; }

bool shows_game_over(const Image& image) {
  return image.count(layout().status, palette::kRed) > 200;
}

/// The middle of the ball's pixels, from the middle of the platform.
glm::vec2 ball_on_screen(const Image& image) {
  const glm::vec2 home = layout().camera.to_window({0, kBallRadius, 0}).value_or(glm::vec2());
  glm::vec2 sum{};
  float count = 0;
  for (int y = -150; y < 150; ++y) {
    for (int x = -200; x < 200; ++x) {
      const glm::ivec2 pixel = glm::ivec2(home) + glm::ivec2(x, y);
      if (is_ball_blue(image.pixels[pixel.y * image.size.x + pixel.x])) {
        sum += glm::vec2(x, y);
        ++count;
      }
    }
  }
  return sum / count;
}

/// A seed with a coin straight to the right of the ball.
std::string seed_with_coin_to_the_right() {
  for (int seed = 0;; ++seed) {
    const glm::dvec2 place = Game(seed).coins().front().place;
    if (place.x > 0 && std::abs(place.y) < 10) {
      return std::to_string(seed);
    }
  }
}

TEST(TiltWindow, EachKeyRollsTheBallTheWayItPoints) {
  Desktop desktop("tilt --seed 1");
  for (const auto& [key, way] : {std::pair{"d", glm::vec2(1, 0)},
                                 {"a", {-1, 0}},
                                 {"w", {0, -1}},
                                 {"s", {0, 1}},
                                 {"Right", {1, 0}},
                                 {"Left", {-1, 0}},
                                 {"Up", {0, -1}},
                                 {"Down", {0, 1}}}) {
    desktop.tap("r");
    desktop.set_key(key, true);
    play_for(0.25);
    desktop.set_key(key, false);
    glm::vec2 moved{};
    ASSERT_TRUE(eventually([&] {
      return glm::length(moved = ball_on_screen(desktop.look())) > 20;
    })) << key;
    EXPECT_GT(glm::dot(glm::normalize(moved), way), 0.8) << key;
  }
}

TEST(TiltWindow, APlayerTakesACoinAndFalls) {
  Desktop desktop("tilt --seed " + seed_with_coin_to_the_right());
  desktop.set_key("d", true);
  ASSERT_TRUE(eventually([&] { return shows_game_over(desktop.look()); }));
  const auto report = desktop.quit();
  EXPECT_EQ(report["lost"], true);
  EXPECT_GE(report["score"], 1);
  EXPECT_GT(report["ball"]["position"][0], 150);
}

TEST(TiltWindow, ADragRollsItOffAndRRestarts) {
  Desktop desktop("tilt --seed 1");
  desktop.move_to({500, 400});
  desktop.set_button(true);
  desktop.move_to({500, 200});
  ASSERT_TRUE(eventually([&] { return shows_game_over(desktop.look()); }));
  desktop.set_button(false);
  desktop.tap("r");
  const auto report = desktop.quit();
  EXPECT_EQ(test::simulate("tilt --seed 1 --steps " + report["step"].dump())[0], report);
  EXPECT_FALSE(shows_game_over(desktop.screenshot()));
  EXPECT_LT(glm::length(ball_on_screen(desktop.screenshot())), 10);
}

TEST(TiltWindow, TheBotTakesOverAndHandsBack) {
  Desktop desktop("tilt --seed " + seed_with_coin_to_the_right());
  desktop.click(layout().bot.centre());
  play_for(4);
  desktop.tap("b");
  desktop.set_key("w", true);
  ASSERT_TRUE(eventually([&] { return shows_game_over(desktop.look()); }));
  EXPECT_GE(desktop.quit()["score"], 2);
}

TEST(TiltWindow, LeavingPausesItAndComingBackResumesIt) {
  Desktop desktop("--seed 1");
  desktop.click(TopBar::tab_of(screen(), "Tilt"));
  ASSERT_TRUE(
      eventually([&] { return desktop.look().count(layout().camera.area, is_ball_blue) > 500; }));
  desktop.tap("d");
  desktop.click(TopBar::tab_of(screen(), "Sand"));
  play_for(5);
  desktop.click(TopBar::tab_of(screen(), "Tilt"));
  const auto report = desktop.quit();
  EXPECT_EQ(report["mode"], "tilt");
  EXPECT_GT(report["ball"]["position"][0], 0);
  EXPECT_LT(report["time"], 4);
}

TEST(CourseWindow, APlayerWinsByKeyAndThenSeesTheGhostRunAhead) {
  const std::filesystem::path file = testing::TempDir() + "poise-lane.toml";
  std::ofstream(file) << "format = 1\nmode = 'tilt'\ntitle = 'Lane'\nmap = '.S.....$.......G'\n";
  Desktop desktop("tilt --level " + file.string());
  const CourseLayout parts(screen());
  desktop.set_key("d", true);
  ASSERT_TRUE(
      eventually([&] { return desktop.look().count(parts.status, palette::kGreen) > 200; }));
  desktop.set_key("d", false);

  // Only the ghost's outline is this pale and grey, between the start and the coin.
  const Rect stretch{parts.playfield.at({0.27F, 0.0F}), parts.playfield.at({0.38F, 1.0F})};
  const auto shows_ghost = [&] {
    return desktop.look().count(stretch, [](glm::vec3 pixel) {
      return pixel.r > 0.55F && pixel.g > pixel.r && pixel.b > pixel.g;
    }) > 100;
  };
  desktop.tap("r");
  ASSERT_TRUE(eventually([&] { return !shows_ghost(); }));
  EXPECT_TRUE(eventually([&] {
    desktop.tap("r");
    desktop.tap("a");
    for (int look = 0; look < 20; ++look) {
      if (shows_ghost()) {
        return true;
      }
      play_for(0.04);
    }
    return false;
  }));
  EXPECT_EQ(desktop.quit()["score"], 0);
  remove(file);
}

}  // namespace
}  // namespace poise::tilt
