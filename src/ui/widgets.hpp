#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/canvas.hpp"

// The theme: every mode builds its HUD from these, each placed in a rectangle.
namespace poise::ui {

// Lengths at scale 1.
inline constexpr float kGap = 8.0F;
inline constexpr float kPadding = 12.0F;
inline constexpr float kCaptionHeight = 18.0F;
inline constexpr float kRowHeight = 21.0F;
inline constexpr float kButtonHeight = 34.0F;

/// Draws a card and returns the room inside it.
Rect card(const Canvas& canvas, Rect area, Color outline = palette::kOutline);

/// Rounds the corners of a picture that OpenGL has drawn, and outlines it like a card.
void picture_frame(const Canvas& canvas, Rect area);

/// Darkens part of a picture, so that text can be read on it whatever passes behind.
void shade(const Canvas& canvas, Rect area);

/// A line of text on such a shade, at the left of `row`.
inline constexpr float kTagHeight = 24.0F;
void tag(const Canvas& canvas, Rect row, std::string_view text, const TextStyle& style);

/// Each of these cuts its own height off the top of `room`.
void caption(const Canvas& canvas, Rect& room, std::string_view text,
             Color color = palette::kMuted);
void value_row(const Canvas& canvas, Rect& room, std::string_view label, std::string_view value,
               Color color = palette::kText);
void outcome(const Canvas& canvas, Rect& room, std::string_view score, std::string_view verdict,
             Color score_color, Color verdict_color);

/// A card with a caption over a large figure for each entry, side by side.
struct Figure {
  std::string_view caption;
  std::string value;
  Color color = palette::kText;
};
inline constexpr float kFiguresHeight = 62.0F;
void figures(const Canvas& canvas, Rect area, std::span<const Figure> entries);

/// A card of numbered steps under "How to play". They may name commands in braces.
inline constexpr float kInstructionsHeight = 166.0F;
void instructions(const Canvas& canvas, Rect area, std::span<const char* const> steps);

/// A headline over a line of advice, centred.
inline constexpr float kBannerHeight = 60.0F;
void banner(const Canvas& canvas, Rect area, std::string_view headline, std::string_view advice,
            Color color);

/// A bar, filled between two shares of its width.
void gauge(const Canvas& canvas, Rect area, float from, float to, Color color);

struct Button {
  const char* label;       ///< also its id, so never a player's text
  std::string_view key{};  ///< the shortcut, shown beside the label
  bool lit = false;        ///< the main action, or a switch that is on
  bool enabled = true;
};
bool button(const Canvas& canvas, Rect area, const Button& button);

/// The face of one of several things to choose from, for the caller to draw on. True if clicked.
bool tile(const Canvas& canvas, Rect area, const char* id, int index, bool chosen);

inline constexpr int kChoicesPerRow = 3;  // where they are words
inline constexpr int kAllInOneRow = 100;

/// Rows of choices. Returns the one just clicked.
std::optional<int> selector(const Canvas& canvas, Rect area, const char* id,
                            std::span<const std::string> labels, int current,
                            int per_row = kAllInOneRow);

/// At scale 1, with kChoicesPerRow.
float selector_height(int choices);

}  // namespace poise::ui
