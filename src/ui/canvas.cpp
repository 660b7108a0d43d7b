#include "ui/canvas.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace poise::ui {
namespace {

ImVec2 to_imgui(glm::vec2 point) { return {point.x, point.y}; }

ImU32 pack(Color color) {
  return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a});
}

}  // namespace

Canvas::Canvas(const Gui& gui, const Screen& screen)
    : gui_(gui), screen_(screen), list_(*ImGui::GetWindowDrawList()) {}

/// A whole number of pixels, as the glyphs were rasterised.
float Canvas::text_height(Font font) const {
  return std::round(scaled(Gui::height(font)) * screen_.pixels_per_point) /
         screen_.pixels_per_point;
}

glm::vec2 Canvas::measure(std::string_view text, Font font, float height, float wrap) const {
  const ImVec2 size = gui_.face(font)->CalcTextSizeA(height, std::numeric_limits<float>::max(),
                                                     wrap, text.data(), text.data() + text.size());
  return {size.x, size.y};
}

void Canvas::put(glm::vec2 corner, std::string_view text, Font font, float height, Color color,
                 float wrap) const {
  if (!text.empty() && height > 0.0F) {
    gui_.want_letters_of(text);
    list_.AddText(gui_.face(font), height, to_imgui(glm::round(corner)), pack(color), text.data(),
                  text.data() + text.size(), wrap);
  }
}

float Canvas::text_width(std::string_view text, Font font) const {
  return text.empty() ? 0.0F : measure(text, font, text_height(font)).x;
}

float Canvas::paragraph_height(std::string_view text, Font font, float width) const {
  return text.empty() ? 0.0F
                      : measure(wrapped(text, font, width), font, text_height(font), width).y;
}

/// Breaks lines at spaces. ImGui by itself would also break "1,200" after its comma.
std::string Canvas::wrapped(std::string_view text, Font font, float width) const {
  std::string lines(text);
  std::size_t line = 0;
  for (std::size_t space = text.find(' '); space != std::string_view::npos;) {
    const std::size_t next = text.find(' ', space + 1);
    line += text.substr(line, space - line).rfind('\n') + 1;  // which is 0 if there is none
    if (text_width(text.substr(line, next - line), font) >= width) {
      lines[space] = '\n';
      line = space + 1;
    }
    space = next;
  }
  return lines;
}

void Canvas::text(Rect area, std::string_view text, const TextStyle& style) const {
  glm::vec2 size{text_width(text, style.font), text_height(style.font)};
  if (size.x > area.width()) {
    size *= area.width() / size.x;
  }
  put(area.at(style.align) - style.align * size, text, style.font, size.y, style.color);
}

void Canvas::paragraph(Rect area, std::string_view text, const TextStyle& style) const {
  const bool fits = paragraph_height(text, style.font, area.width()) <= area.height();
  const Font font = fits ? style.font : Font::small;
  put(area.min, wrapped(text, font, area.width()), font, text_height(font), style.color,
      area.width());
}

void Canvas::inscription(glm::vec2 centre, float height, std::string_view text, Color color,
                         float angle) const {
  Font font = Font::figure;
  for (const Font smaller : {Font::title, Font::strong, Font::caption}) {
    font = text_height(smaller) >= height ? smaller : font;
  }
  // Set where none of it is clipped, then turned and moved into place.
  const glm::vec2 corner = glm::ceil(glm::vec2(list_.GetClipRectMin().x, list_.GetClipRectMin().y));
  const glm::vec2 middle = corner + 0.5F * measure(text, font, height);
  const glm::vec2 axis{std::cos(angle), -std::sin(angle)};
  const int first = list_.VtxBuffer.Size;
  put(corner, text, font, height, color);
  for (int index = first; index < list_.VtxBuffer.Size; ++index) {
    ImVec2& position = list_.VtxBuffer[index].pos;
    const glm::vec2 offset = glm::vec2(position.x, position.y) - middle;
    position = to_imgui(centre + offset.x * axis + offset.y * glm::vec2(-axis.y, axis.x));
  }
}

void Canvas::clipped(Rect area, const std::function<void()>& paint) const {
  list_.PushClipRect(to_imgui(area.min), to_imgui(area.max));
  paint();
  list_.PopClipRect();
}

void Canvas::fill(Rect area, Color color, float corner) const {
  area = area.rounded();
  list_.AddRectFilled(to_imgui(area.min), to_imgui(area.max), pack(color), corner);
}

void Canvas::outline(Rect area, Color color, float corner, float width) const {
  area = area.rounded();
  list_.AddRect(to_imgui(area.min), to_imgui(area.max), pack(color), corner, 0, width);
}

void Canvas::disc(glm::vec2 centre, float radius, Color color) const {
  list_.AddCircleFilled(to_imgui(centre), radius, pack(color));
}

void Canvas::ring(glm::vec2 centre, float radius, float width, Color color) const {
  list_.AddCircle(to_imgui(centre), radius, pack(color), 0, width);
}

void Canvas::polygon(std::span<const glm::vec2> corners, Color color) const {
  for (const glm::vec2 corner : corners) {
    list_.PathLineTo(to_imgui(corner));
  }
  const ImDrawListFlags flags = list_.Flags;
  list_.Flags = ImDrawListFlags_None;
  list_.PathFillConvex(pack(color));
  list_.Flags = flags;
}

void Canvas::line(glm::vec2 from, glm::vec2 to, float width, Color color) const {
  polyline(std::array{from, to}, width, color);
}

void Canvas::polyline(std::span<const glm::vec2> points, float width, Color color) const {
  for (const glm::vec2 point : points) {
    list_.PathLineTo(to_imgui(point));
  }
  list_.PathStroke(pack(color), 0, width);
}

}  // namespace poise::ui
