#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/color.hpp"
#include "ui/gui.hpp"

struct ImDrawList;

namespace poise::ui {

/// The point of a text that is put at the same point of its rectangle.
namespace align {
inline constexpr glm::vec2 kLeft{0.0F, 0.5F};
inline constexpr glm::vec2 kCentre{0.5F, 0.5F};
inline constexpr glm::vec2 kRight{1.0F, 0.5F};
}  // namespace align

inline constexpr float kSmallestLegibleText = 11.0F;  // line height at scale 1

struct TextStyle {
  Font font = Font::body;
  Color color = palette::kText;
  glm::vec2 align = align::kLeft;
};

/// Paints text and plain shapes for one frame, in window points. Text is only ever drawn: it never
/// becomes an ImGui id or format string.
class Canvas {
 public:
  Canvas(const Gui& gui, const Screen& screen);

  [[nodiscard]] const Screen& screen() const { return screen_; }
  /// A UI length, written for scale 1, at this screen's scale.
  [[nodiscard]] float scaled(float length) const { return length * screen_.scale; }
  [[nodiscard]] const Prompts& prompts() const { return gui_.prompts; }
  /// One of the game's own texts, with each "{retry}" or the like as the key or button for it.
  [[nodiscard]] std::string with_keys(std::string_view text) const {
    return prompts().fill(text, prompts().in_hand);
  }
  [[nodiscard]] float text_width(std::string_view text, Font font) const;
  [[nodiscard]] float paragraph_height(std::string_view text, Font font, float width) const;

  /// One line, made smaller if that is what it takes to fit the width.
  void text(Rect area, std::string_view text, const TextStyle& style = {}) const;
  /// Wraps from the top of `area`, in the small font if its own would run over.
  void paragraph(Rect area, std::string_view text, const TextStyle& style) const;
  /// Lettering that belongs to the scene: centred, of any height, turned counter-clockwise.
  void inscription(glm::vec2 centre, float height, std::string_view text, Color color,
                   float angle = 0.0F) const;

  /// Runs `paint` with nothing allowed outside `area`.
  void clipped(Rect area, const std::function<void()>& paint) const;

  void fill(Rect area, Color color, float corner = 0.0F) const;
  void outline(Rect area, Color color, float corner = 0.0F, float width = 1.0F) const;
  void disc(glm::vec2 centre, float radius, Color color) const;
  void ring(glm::vec2 centre, float radius, float width, Color color) const;
  /// Convex, with hard edges so that neighbours meet without a seam.
  void polygon(std::span<const glm::vec2> corners, Color color) const;
  void line(glm::vec2 from, glm::vec2 to, float width, Color color) const;
  void polyline(std::span<const glm::vec2> points, float width, Color color) const;

 private:
  [[nodiscard]] std::string wrapped(std::string_view text, Font font, float width) const;
  [[nodiscard]] float text_height(Font font) const;
  [[nodiscard]] glm::vec2 measure(std::string_view text, Font font, float height,
                                  float wrap = 0.0F) const;
  void put(glm::vec2 corner, std::string_view text, Font font, float height, Color color,
           float wrap = 0.0F) const;

  const Gui& gui_;
  Screen screen_;
  ImDrawList& list_;
};

}  // namespace poise::ui
