#pragma once

#include "gfx/flat_view.hpp"
#include "ui/screen.hpp"

// Where everything is on the screen, in window points.
namespace poise::sand {

struct Layout {
  explicit Layout(const ui::Screen& screen);

  Rect playfield;
  gfx::FlatView view;
  Rect status, torques;  // above and below the playfield
};

struct ClassicPanel {
  explicit ClassicPanel(const ui::Screen& screen);

  Rect level, story, sand, grain;  // the story is the help, then the result
  Rect undo_and_show_me, retry, reset;
};

struct PuzzlePanel {
  /// The tools are the scoops, and the pivot if it can be moved.
  PuzzlePanel(const ui::Screen& screen, int tool_count);

  [[nodiscard]] Rect tool(int index) const;

  float scale;
  int columns;
  Rect heading, story, tools, stars;
  Rect undo_and_show_me, retry, hint, levels_and_next;
};

struct SandboxPanel {
  explicit SandboxPanel(const ui::Screen& screen);

  [[nodiscard]] Rect slot(int index, int count) const;

  float scale;
  Rect materials, spout, shelf, sand, grain, undo, clear;
};

}  // namespace poise::sand
