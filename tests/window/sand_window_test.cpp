#include <gtest/gtest.h>

#include "modes/sand/layout.hpp"
#include "sim/sand/classic.hpp"
#include "sim/sand/game.hpp"
#include "support/desktop.hpp"

namespace poise::sand {
namespace {

using test::Desktop;
using test::eventually;
using test::Image;
using test::play_for;

constexpr const char* kLockedBeam =
    "--seed 1 --set weight_mass=0 --set locked=1 --set grams_per_click=30";
constexpr double kSettlingSeconds = 3.0;

Layout layout_at(glm::vec2 size = {1280, 720}) { return Layout(ui::Screen(size, 1)); }

ClassicPanel panel() { return ClassicPanel(ui::Screen({1280, 720}, 1)); }

glm::vec2 above(float x, const Layout& layout = layout_at()) {
  return layout.view.to_window({x, 45});
}

/// Pixels of sand just above a level plank, from `left` to `right`.
int sand_on_beam(const Image& image, float left, float right, const Layout& layout = layout_at()) {
  const Rect area{layout.view.to_window({left, 22}), layout.view.to_window({right, 19.3F})};
  return image.count(area, [](glm::vec3 pixel) {
    return pixel.r > 0.5F && pixel.g < 0.85F * pixel.r && pixel.b < 0.7F * pixel.g;
  });
}

TEST(SandWindow, OnlyThePrimaryButtonOnThePlayfieldPours) {
  Desktop desktop(kLockedBeam);
  desktop.click(above(20), 2);
  desktop.click(above(20), 3);
  desktop.click(panel().story.centre());
  desktop.click(layout_at().status.centre());
  desktop.click(above(-20));
  ASSERT_TRUE(eventually([&] { return sand_on_beam(desktop.look(), -25, -15) > 300; }));
  play_for(1);
  const auto report = desktop.quit();
  EXPECT_EQ(report["grains"]["poured"], 30);
  EXPECT_NEAR(report["torque_left"].get<double>() / 30, 20, 0.7);
  EXPECT_GT(sand_on_beam(desktop.screenshot(), -25, -15), 300);
  EXPECT_EQ(sand_on_beam(desktop.screenshot(), -14, 35), 0);
}

TEST(SandWindow, AHeldStreamFollowsADragAndEndsOutsideTheWindow) {
  Desktop desktop(kLockedBeam);
  desktop.move_to(above(-20));
  desktop.set_button(true);
  play_for(0.6);
  desktop.move_to(above(20));
  play_for(0.6);
  desktop.move_to({above(20).x, -50});
  desktop.set_button(false);
  play_for(kSettlingSeconds);
  const auto report = desktop.quit();
  EXPECT_EQ(report["clicks"], 1);
  EXPECT_GT(report["grains"]["on_beam"], 90);
  EXPECT_EQ(report["grains"]["moving"], 0);
  EXPECT_GT(sand_on_beam(desktop.screenshot(), -25, -15), 300);
  EXPECT_GT(sand_on_beam(desktop.screenshot(), 15, 25), 300);
}

TEST(SandWindow, SandFallsUnderThePointerAfterAResize) {
  Desktop desktop(kLockedBeam);
  desktop.resize({1700, 1100});
  const Layout layout = layout_at({1700, 1100});
  desktop.click(above(25, layout));
  ASSERT_TRUE(eventually([&] { return sand_on_beam(desktop.look(), 20, 30, layout) > 600; }));
  play_for(1);
  EXPECT_NEAR(desktop.quit()["torque_right"].get<double>() / 30, 25, 0.7);
}

TEST(SandWindow, TheResetButtonClearsTheSandAndDrawsALevelThatItsSeedBringsBack) {
  Desktop desktop("--seed 1 --set weight_mass=0 --set locked=1");
  desktop.click(above(0));
  ASSERT_TRUE(eventually([&] { return sand_on_beam(desktop.look(), -5, 5) > 100; }));
  desktop.click(panel().reset.centre());
  ASSERT_TRUE(eventually([&] { return sand_on_beam(desktop.look(), -35, 35) == 0; }));
  const auto report = desktop.quit();
  EXPECT_NE(report["seed"], 1);
  EXPECT_EQ(report["grains"]["poured"], 0);
  EXPECT_EQ(report["weights"].size(), 1U);
  EXPECT_EQ(test::simulate("sand --set locked=1 --seed " + report["seed"].dump() + " --steps " +
                           report["step"].dump())[0],
            report);
}

TEST(SandWindow, UndoTakesBackOnePourAtATime) {
  Desktop desktop(kLockedBeam);
  for (const float x : {-20.0F, 0.0F, 25.0F}) {
    desktop.click(above(x));
  }
  ASSERT_TRUE(eventually([&] { return sand_on_beam(desktop.look(), 20, 30) > 300; }));
  desktop.set_key("Control_L", true);
  desktop.tap("z");
  desktop.set_key("Control_L", false);
  desktop.click(panel().undo_and_show_me.at({0.25F, 0.5F}));
  play_for(kSettlingSeconds);
  EXPECT_EQ(desktop.quit()["grains"]["poured"], 30);
  EXPECT_GT(sand_on_beam(desktop.screenshot(), -25, -15), 300);
  EXPECT_EQ(sand_on_beam(desktop.screenshot(), -14, 35), 0);
}

TEST(SandWindow, RetryAndTheGrainSelectorKeepTheLevel) {
  Desktop desktop("--seed 5");
  desktop.click(panel().grain.at({0.5F, 0.7F}));
  desktop.click(above(10));
  desktop.tap("r");
  desktop.click(above(10));
  const auto report = desktop.quit();
  EXPECT_EQ(report["seed"], 5);
  EXPECT_EQ(report["grains"]["poured"], 16 * make_level(5).scoops[0].grams);
}

TEST(SandWindow, APlayerWinsWithThePointer) {
  Desktop desktop(
      "--seed 2 --set weight_mass=150 --set weight_x=8 --set grams_per_click=50 "
      "--set grains_per_gram=16");
  const Layout layout = layout_at();
  ASSERT_TRUE(
      eventually([&] { return desktop.look().count(layout.status, palette::kAmber) > 300; }));
  EXPECT_EQ(desktop.look().count(panel().story, palette::kGreen), 0);
  play_for(1);
  // 150 g at 8 needs 50 g at 24, on a beam that the iron has tilted.
  desktop.click(above(Pose::at(Torque{0, 1200}.tilt(kFullTilt)).to_world({-24, 2.2F}).x));
  ASSERT_TRUE(
      eventually([&] { return desktop.look().count(layout.status, palette::kGreen) > 300; }));
  play_for(1);
  const auto report = desktop.quit();
  EXPECT_EQ(report["won"], true);
  EXPECT_EQ(report["result"]["clicks"], 1);
  EXPECT_GT(desktop.screenshot().count(panel().story, palette::kGreen), 300);
  const Rect plank{layout.view.to_window({-35, 19.5F}), layout.view.to_window({35, 17.5F})};
  EXPECT_GT(desktop.screenshot().count(plank, shaded(palette::kViolet, 0.9F)), 3000);
}

TEST(SandWindow, ShowMeWinsOnPar) {
  Desktop desktop("--seed 3");
  desktop.click(panel().undo_and_show_me.at({0.75F, 0.5F}));
  ASSERT_TRUE(
      eventually([&] { return desktop.look().count(layout_at().status, palette::kGreen) > 300; }));
  EXPECT_EQ(desktop.quit()["result"]["score"], 1000);
}

TEST(SandWindow, APlayerDragsThePivotAndEarnsThreeStars) {
  Desktop desktop("--seed 1 --level give-me-a-place");
  const Layout layout = layout_at();
  desktop.move_to(layout.view.to_window({0, 8}));
  desktop.set_button(true);
  play_for(0.1);
  desktop.move_to(layout.view.to_window({-17, 8}));
  play_for(0.1);
  desktop.set_button(false);
  play_for(1.5);
  desktop.click(above(27));
  ASSERT_TRUE(
      eventually([&] { return desktop.look().count(layout.status, palette::kGreen) > 300; }));
  const auto report = desktop.quit();
  EXPECT_EQ(report["pivot"], -18);
  EXPECT_EQ(report["stars"], nlohmann::json({true, true, true}));
}

TEST(SandWindow, TheSandboxTakesAWeightAndDrawsAPlaceAgainInTheMaterialThatRefillsIt) {
  Desktop desktop("sandbox --seed 1 --set locked=1");
  const Layout layout = layout_at();
  const Rect heap{layout.view.to_window({-3, 20.5F}), layout.view.to_window({3, 19.5F})};
  const auto pixels = [&](float least_red, float most_red) {
    return desktop.look().count(heap, [=](glm::vec3 pixel) {
      return pixel.r > least_red && pixel.r < most_red && pixel.b < 0.6F * pixel.r;
    });
  };
  const auto dry = [&] { return pixels(0.72F, 1.1F); };
  desktop.click(above(0));
  ASSERT_TRUE(eventually([&] { return dry() > 200; }));
  desktop.tap("r");
  desktop.tap("2");
  desktop.click(above(0));
  ASSERT_TRUE(eventually([&] { return pixels(0.3F, 0.72F) > 300; }));
  EXPECT_EQ(dry(), 0);

  desktop.move_to(SandboxPanel(ui::Screen({1280, 720}, 1)).slot(2, 5).centre());
  desktop.set_button(true);
  play_for(0.1);
  desktop.move_to(above(-20));
  desktop.set_button(false);
  play_for(0.2);
  const auto report = desktop.quit();
  EXPECT_EQ(report["weights"], nlohmann::json::parse(R"([{"mass": 200, "x": -20}])"));
  EXPECT_EQ(report["clicks"], 1);
}

TEST(SandWindow, LosingFocusPausesAndEndsTheStream) {
  Desktop desktop(kLockedBeam);
  desktop.move_to(above(10));
  desktop.set_button(true);
  play_for(0.4);
  desktop.set_focus(false);
  play_for(kSettlingSeconds);
  EXPECT_EQ(sand_on_beam(desktop.look(), -35, 35), 0) << "the sand should hang in the air";
  desktop.set_focus(true);
  play_for(kSettlingSeconds);
  const auto report = desktop.quit();
  EXPECT_GT(report["grains"]["on_beam"], 30);
  EXPECT_EQ(report["grains"]["moving"], 0);
}

}  // namespace
}  // namespace poise::sand
