#include "modes/sand/layout.hpp"

#include <algorithm>

#include "sim/sand/rules.hpp"
#include "ui/widgets.hpp"

namespace poise::sand {
namespace {

constexpr glm::vec2 kBoxSize{2.0F * kBoxHalfWidth, kBoxHeight};

// Lengths at scale 1. Each panel's add up to what a window 600 high has room for.
constexpr float kSideMargin = 18.0F;
constexpr float kStatusGap = 8.0F;
constexpr float kTorquesGap = 12.0F;
constexpr float kTorquesHeight = 36.0F;
constexpr float kSandHeight = 140.0F;
constexpr float kSelectorHeight = 50.0F;  // with its caption
constexpr float kCardMargins = 2.0F * ui::kGap;
constexpr float kToolHeight = 42.0F;
constexpr int kMostInOneRow = 4;
constexpr float kToolGap = 4.0F;
constexpr float kStarsHeight = kCardMargins + 3.0F * ui::kRowHeight;
constexpr float kTallestStory = 190.0F;
constexpr float kMaterialsHeight = 104.0F;
constexpr float kShelfHeight = 100.0F;
constexpr float kSandboxSandHeight = 98.0F;

Rect cut_buttons(Rect& panel, float scale) {
  return panel.cut_bottom(ui::kButtonHeight * scale, ui::kGap * scale);
}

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
}

ClassicPanel::ClassicPanel(const ui::Screen& screen) {
  const float scale = screen.scale;
  const float gap = ui::kGap * scale;
  Rect panel = screen.panel;
  level = panel.cut_top(ui::kFiguresHeight * scale, gap);
  story = panel.cut_top(ui::kInstructionsHeight * scale, gap);
  sand = panel.cut_top(kSandHeight * scale, gap);
  const Rect lower = cut_buttons(panel, scale);
  undo_and_show_me = cut_buttons(panel, scale);
  grain = panel.cut_bottom(kSelectorHeight * scale);
  retry = lower.column(0, 2, gap);
  reset = lower.column(1, 2, gap);
}

PuzzlePanel::PuzzlePanel(const ui::Screen& screen, int tool_count)
    : scale(screen.scale),
      columns(std::max(3, tool_count <= kMostInOneRow ? tool_count : (tool_count + 1) / 2)) {
  const float gap = ui::kGap * scale;
  const int rows = (tool_count + columns - 1) / columns;
  const float tools_height =
      (ui::kCaptionHeight + static_cast<float>(rows) * (kToolHeight + kToolGap)) * scale;
  Rect panel = screen.panel;
  levels_and_next = cut_buttons(panel, scale);
  const Rect middle = cut_buttons(panel, scale);
  undo_and_show_me = cut_buttons(panel, scale);
  retry = middle.column(0, 2, gap);
  hint = middle.column(1, 2, gap);
  heading = panel.cut_top(ui::kFiguresHeight * scale, gap);
  stars = panel.cut_top(kStarsHeight * scale, gap);
  tools = panel.cut_top(tools_height, 0.5F * gap);
  story = panel.cut_top(std::min(panel.height(), kTallestStory * scale));
}

Rect PuzzlePanel::tool(int index) const {
  const int row = index / columns;
  Rect room = tools;
  room.cut_top((ui::kCaptionHeight + static_cast<float>(row) * (kToolHeight + kToolGap)) * scale);
  return room.cut_top(kToolHeight * scale).column(index % columns, columns, kToolGap * scale);
}

SandboxPanel::SandboxPanel(const ui::Screen& screen) : scale(screen.scale) {
  const float gap = ui::kGap * scale;
  Rect panel = screen.panel;
  materials = panel.cut_top(kMaterialsHeight * scale, gap);
  spout = panel.cut_top(kSelectorHeight * scale, gap);
  shelf = panel.cut_top(kShelfHeight * scale, gap);
  sand = panel.cut_top(kSandboxSandHeight * scale, gap);
  const Rect buttons = cut_buttons(panel, scale);
  grain = panel.cut_bottom(kSelectorHeight * scale);
  undo = buttons.column(0, 2, gap);
  clear = buttons.column(1, 2, gap);
}

Rect SandboxPanel::slot(int index, int count) const {
  Rect room = shelf.inset(ui::kGap * scale);
  room.cut_top(ui::kCaptionHeight * scale);
  return room.column(index, count);
}

}  // namespace poise::sand
