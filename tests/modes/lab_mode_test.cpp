#include "modes/lab/boids/boids_lab.hpp"
#include "modes/lab/bounce/bounce_lab.hpp"
#include "modes/lab/fluid/fluid_lab.hpp"
#include "modes/lab/layout.hpp"
#include "modes/lab/nbody/nbody_lab.hpp"
#include "modes/lab/ocean/ocean_lab.hpp"
#include "modes/lab/presets.hpp"
#include "modes/lab/wave/wave_lab.hpp"
#include "support/screens.hpp"
#include "ui/slider.hpp"

namespace poise::lab {
namespace {

constexpr std::array kLessons{bounce::lesson, wave::lesson,  boids::lesson,
                              ocean::lesson,  fluid::lesson, nbody::lesson};

TEST(LabLayout, NothingOverlapsOrLeavesTheWindow) {
  for (const glm::vec2 size : test::kWindowSizes) {
    const ui::Screen screen(size, 1);
    const Layout layout(screen, 6);
    test::expect_apart(
        screen, std::array{layout.picture, layout.explanation, layout.plot, layout.presets,
                           layout.settings, layout.speed, layout.pause, layout.step, layout.reset});
  }
}

TEST(LabPresets, EachIsValidAndDistinctAndOneIsTheDefault) {
  for (const auto lesson : kLessons) {
    int index = 0;
    for (const Preset& preset : lesson().presets) {
      EXPECT_EQ(preset_matching(lesson(), settings_of(preset, lesson().parameters)), index++)
          << preset.title;
    }
    EXPECT_GE(preset_matching(lesson(), {}), 0);
  }
}

TEST(LabSliders, CoverEachRangeInOrderWithValuesThatSetAccepts) {
  for (const auto lesson : kLessons) {
    for (const Parameter* parameter : lesson().parameters) {
      if (!parameter->names.empty()) {
        continue;
      }
      EXPECT_FALSE(parameter->label.empty()) << parameter->name;
      double last = ui::slider_value(*parameter, -0.5);
      EXPECT_EQ(last, parameter->min);
      for (int notch = 0; notch <= 200 && parameter->kind != Parameter::Kind::toggle; ++notch) {
        const double value = ui::slider_value(*parameter, notch / 200.0);
        ASSERT_GE(value, std::exchange(last, value)) << parameter->name;
        ASSERT_NO_THROW(parse_value(*parameter, std::to_string(value))) << parameter->name;
      }
      EXPECT_EQ(ui::slider_value(*parameter, 1.5), parameter->max);
      EXPECT_EQ(ui::slider_share(*parameter, parameter->max), 1);
    }
  }
}

}  // namespace
}  // namespace poise::lab
