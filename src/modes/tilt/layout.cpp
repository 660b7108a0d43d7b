#include "modes/tilt/layout.hpp"

#include <vector>

#include "sim/tilt/platform.hpp"
#include "ui/widgets.hpp"

namespace poise::tilt {
namespace {

constexpr float kPitch = 0.84F;
constexpr glm::vec3 kTarget{0.0F, -22.0F, 8.0F};  // the near half looks larger, so aim below centre
constexpr float kBreathingRoom = 1.01F;
constexpr float kLargestSpiritLevel = 180.0F;

/// The platform's lower corners, and the top of a ball on each, at the extremes of its tilt.
std::vector<glm::vec3> extremes() {
  std::vector<glm::vec3> points;
  for (const int tilt_x : {-1, 0, 1}) {
    for (const int tilt_z : {-1, 0, 1}) {
      const Platform platform{at_most(glm::dvec2(tilt_x, tilt_z), 1.0) * kSteepestSlope};
      const glm::dquat orientation = platform.orientation();
      for (const double x : {-kHalfWidth, kHalfWidth}) {
        for (const double z : {-kHalfWidth, kHalfWidth}) {
          points.emplace_back(orientation * glm::dvec3(x, -kThickness, z));
          points.emplace_back(orientation * glm::dvec3(x, kBallRadius, z));
        }
      }
    }
  }
  return points;
}

}  // namespace

Layout::Layout(const ui::Screen& screen) {
  const float scale = screen.scale;
  const float gap = ui::kGap * scale;
  Rect stage = screen.stage;
  status = stage.cut_top(ui::kBannerHeight * scale);
  stage.cut_left(ui::kPadding * scale);
  stage.cut_bottom(ui::kPadding * scale);
  camera = {.area = stage.rounded(), .target = kTarget, .pitch = kPitch};
  camera.distance = kBreathingRoom * camera.distance_to_show(extremes());

  Rect panel = screen.panel;
  run = panel.cut_top(ui::kFiguresHeight * scale, gap);
  records = panel.cut_top(ui::kFiguresHeight * scale, gap);
  story = panel.cut_top(ui::kInstructionsHeight * scale, gap);
  const Rect lower = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  bot = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  restart = lower.column(0, 2, gap);
  reset = lower.column(1, 2, gap);
  spirit_level = panel.cut_top(std::min(panel.height(), kLargestSpiritLevel * scale));
}

}  // namespace poise::tilt
