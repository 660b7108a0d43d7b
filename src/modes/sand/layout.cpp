#include "modes/sand/layout.hpp"

#include "sim/sand/rules.hpp"
#include "ui/widgets.hpp"

namespace poise::sand {
namespace {

constexpr glm::vec2 kBoxSize{2.0F * kBoxHalfWidth, kBoxHeight};

// Lengths at scale 1. The panel's add up to what a window 600 high has room for.
constexpr float kSideMargin = 18.0F;
constexpr float kStatusGap = 8.0F;
constexpr float kTorquesGap = 12.0F;
constexpr float kTorquesHeight = 36.0F;
constexpr float kSandHeight = 140.0F;
constexpr float kGrainHeight = 50.0F;

Rect playfield_of(const ui::Screen& screen) {
  Rect room = screen.stage;
  room.cut_left(kSideMargin * screen.scale);
  room.cut_right((kSideMargin - ui::kPadding) * screen.scale);  // the panel has its own margin
  room.cut_top((ui::kBannerHeight + kStatusGap) * screen.scale);
  room.cut_bottom((kTorquesHeight + kTorquesGap + ui::kGap) * screen.scale);
  return room.fit(kBoxSize);
}

}  // namespace

Layout::Layout(const ui::Screen& screen)
    : playfield(playfield_of(screen)),
      view({0.0F, 0.5F * kBoxHeight}, kBoxSize, playfield, screen.size, screen.pixels_per_point) {
  const float scale = screen.scale;
  Rect column = playfield;
  column.min.y -= (ui::kBannerHeight + kStatusGap) * scale;
  column.max.y += (kTorquesHeight + kTorquesGap) * scale;
  status = column.cut_top(ui::kBannerHeight * scale);
  torques = column.cut_bottom(kTorquesHeight * scale);

  const float gap = ui::kGap * scale;
  Rect panel = screen.panel;
  level = panel.cut_top(ui::kFiguresHeight * scale, gap);
  story = panel.cut_top(ui::kInstructionsHeight * scale, gap);
  sand = panel.cut_top(kSandHeight * scale, gap);
  const Rect lower = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  const Rect upper = panel.cut_bottom(ui::kButtonHeight * scale, gap);
  grain = panel.cut_bottom(kGrainHeight * scale);
  undo = upper.column(0, 2, gap);
  show_me = upper.column(1, 2, gap);
  retry = lower.column(0, 2, gap);
  reset = lower.column(1, 2, gap);
}

}  // namespace poise::sand
