#include "modes/tilt/layout.hpp"

#include "modes/tilt/board/overview.hpp"
#include "modes/tilt/board/spirit_level.hpp"
#include "sim/tilt/rules.hpp"
#include "ui/widgets.hpp"

namespace poise::tilt {

Rect cut_playfield(const ui::Screen& screen, Rect& status) {
  Rect stage = screen.stage;
  status = stage.cut_top(ui::kBannerHeight * screen.scale);
  stage.cut_left(ui::kPadding * screen.scale);
  stage.cut_bottom(ui::kPadding * screen.scale);
  return stage.rounded();
}

Layout::Layout(const ui::Screen& screen) {
  const float scale = screen.scale;
  const float gap = ui::kGap * scale;
  camera = camera_over(cut_playfield(screen, status), glm::dvec2(kHalfWidth), kSteepestSlope);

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
