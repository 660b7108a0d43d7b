#include "modes/lab/layout.hpp"

#include "ui/widgets.hpp"

namespace poise::lab {
namespace {

// At scale 1. A narrow window has more lines of text, and a picture that needs less height.
constexpr float kWideStage = 800.0F;
constexpr float kLowStrip = 150.0F;
constexpr float kTallStrip = 176.0F;
constexpr float kExplanationShare = 0.44F;
constexpr float kSpeedHeight = 30.0F;

}  // namespace

Layout::Layout(const ui::Screen& screen, int preset_count) {
  const float scale = screen.scale;
  const float gap = ui::kGap * scale;
  Rect stage = screen.stage.inset(ui::kPadding * scale);
  stage.max.x = screen.stage.max.x;  // the panel has its own margin
  plot =
      stage.cut_bottom((stage.width() < kWideStage * scale ? kTallStrip : kLowStrip) * scale, gap);
  explanation = plot.cut_left(kExplanationShare * plot.width(), gap);
  picture = stage.rounded();

  Rect panel = screen.panel;
  presets = panel.cut_top((ui::kCaptionHeight + ui::selector_height(preset_count)) * scale, gap);
  const Rect buttons = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  pause = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  speed = panel.cut_bottom(kSpeedHeight * scale, gap);
  step = buttons.column(0, 2, gap);
  reset = buttons.column(1, 2, gap);
  settings = panel;
}

}  // namespace poise::lab
