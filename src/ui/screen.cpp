#include "ui/screen.hpp"

#include <algorithm>
#include <cmath>

namespace poise::ui {
namespace {

constexpr glm::vec2 kSmallestAtFullSize{800, 600};
constexpr glm::vec2 kLargestAtFullSize{1280, 720};
constexpr float kLargestScale = 3.0F;
constexpr float kScaleSteps = 16.0F;  // so that dragging a window's edge seldom rebuilds the fonts

constexpr float kBarHeight = 48.0F;
constexpr float kPanelWidth = 252.0F;
constexpr float kMargin = 12.0F;

float scale_for(glm::vec2 size, float wanted_scale) {
  const auto room = [size](glm::vec2 wanted) {
    return std::min(size.x / wanted.x, size.y / wanted.y);
  };
  if (wanted_scale > 0.0F && wanted_scale <= room(kSmallestAtFullSize)) {
    return wanted_scale;
  }
  const float scale = std::min({room(kSmallestAtFullSize), kLargestScale,
                                std::max({1.0F, room(kLargestAtFullSize), wanted_scale})});
  return std::max(1.0F, std::floor(scale * kScaleSteps)) / kScaleSteps;
}

}  // namespace

Screen::Screen(glm::vec2 window_size, float density, float wanted_scale)
    : size(window_size),
      pixels_per_point(density),
      scale(scale_for(size, wanted_scale)),
      stage{{}, size} {
  bar = stage.cut_top(std::round(kBarHeight * scale));
  panel = stage.cut_right(std::round((kPanelWidth + 2 * kMargin) * scale)).inset(kMargin * scale);
}

}  // namespace poise::ui
