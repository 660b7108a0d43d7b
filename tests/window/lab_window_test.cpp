#include <gtest/gtest.h>

#include "app/top_bar.hpp"
#include "modes/lab/layout.hpp"
#include "support/desktop.hpp"

namespace poise::lab {
namespace {

using test::Desktop;
using test::eventually;
using test::play_for;

ui::Screen screen() { return {{1280, 720}, 1}; }

Layout layout(int presets = 6) { return {screen(), presets}; }

void drag(Desktop& desktop, glm::vec2 from, glm::vec2 to) {
  desktop.move_to(from);
  desktop.set_button(true);
  for (int part = 0; part <= 10; ++part) {
    desktop.move_to(glm::mix(from, to, static_cast<float>(part) / 10));
    play_for(0.05);
  }
  desktop.set_button(false);
  play_for(0.3);
}

TEST(LabWindow, TheBarReachesEveryLabAndRemembersTheLast) {
  Desktop desktop("--seed 1");
  const auto open = [&](const char* title) {
    const glm::vec2 tab = TopBar::tab_of(screen(), title);
    desktop.click(tab);
    return eventually(
        [&] { return desktop.look().count(Rect::around(tab, {60, 20}), palette::kCyan) > 10; });
  };
  for (const char* title : {"Lab", "Wave", "Boids", "Ocean", "N-body", "Fluid", "Tilt", "Lab"}) {
    ASSERT_TRUE(open(title)) << title;
  }
  EXPECT_EQ(desktop.quit()["mode"], "fluid");
}

TEST(LabWindow, PauseResetAndSingleStepsGiveWhatSimGives) {
  Desktop desktop("fluid --seed 1");
  desktop.tap("space");
  desktop.click(layout().reset.centre());
  desktop.tap("t");
  desktop.click(layout().step.centre());
  play_for(0.3);
  EXPECT_EQ(desktop.quit(), test::simulate("fluid --seed 1 --steps 2")[0]);
}

TEST(LabWindow, ASliderActsWithoutRestarting) {
  Desktop desktop("wave");
  play_for(0.5);
  const Rect settings = layout(3).settings;
  const glm::vec2 frequency{settings.centre().x, settings.min.y + 80};
  drag(desktop, frequency, {1279, frequency.y});
  const auto report = desktop.quit();
  EXPECT_NEAR(report["wavelength"].get<double>(), 0.6283, 1e-4);
  EXPECT_GT(report["step"], 50);
}

TEST(LabWindow, APresetIsPickedAndABodyFlungIn) {
  Desktop desktop("nbody");
  desktop.click(layout().presets.at({0.16F, 0.8F}));  // the figure of eight
  drag(desktop, layout().picture.at({0.2F, 0.2F}), layout().picture.at({0.3F, 0.25F}));
  EXPECT_EQ(desktop.quit()["count"], 4);
}

TEST(LabWindow, TheBallCanBeGrabbedAndThrown) {
  Desktop desktop("bounce --set gravity=0");
  desktop.move_to(layout().picture.at({0.3F, 0.7F}));
  desktop.set_button(true);
  play_for(0.5);
  EXPECT_NEAR(desktop.quit()["height"].get<double>(), 1.2, 0.5);
}

TEST(LabWindow, ThePointerStirsWeightlessWater) {
  Desktop desktop("fluid --set gravity=0");
  drag(desktop, layout().picture.at({0.33F, 0.8F}), layout().picture.at({0.55F, 0.6F}));
  EXPECT_GT(desktop.quit()["kinetic"], 20);
}

TEST(LabWindow, ClickingABoidShowsItsSteering) {
  Desktop desktop("boids --set dimensions=2 --set count=2000");
  const Rect key = Rect(layout().picture).cut_left(200);
  EXPECT_EQ(desktop.look().count(key, palette::kGreen), 0);
  desktop.tap("space");
  desktop.tap("r");
  desktop.click(layout().picture.centre());
  EXPECT_TRUE(eventually([&] { return desktop.look().count(key, palette::kGreen) > 20; }));
}

}  // namespace
}  // namespace poise::lab
