#include "app/top_bar.hpp"

#include "ui/widgets.hpp"

namespace poise {
namespace {

constexpr float kMargin = 18.0F;
constexpr float kEmblemWidth = 26.0F;

/// A beam on its fulcrum, with a weight at one end.
void draw_emblem(const ui::Canvas& canvas, Rect area) {
  const Rect square = area.fit({1.0F, 1.0F});
  const float stroke = 0.1F * square.width();
  canvas.polyline(
      std::array{square.at({0.3F, 0.9F}), square.at({0.5F, 0.56F}), square.at({0.7F, 0.9F})},
      stroke, palette::kCyan);
  canvas.line(square.at({0.0F, 0.5F}), square.at({1.0F, 0.5F}), stroke, palette::kViolet);
  canvas.disc(square.at({0.82F, 0.29F}), 1.5F * stroke, palette::kSand);
  canvas.fill({square.at({0.04F, 0.16F}), square.at({0.32F, 0.44F})}, palette::kIron,
              0.3F * stroke);
}

}  // namespace

void draw_top_bar(const ui::Canvas& canvas, std::string_view title, std::string_view notice) {
  Rect bar = canvas.screen().bar;
  canvas.fill(bar.cut_bottom(1.0F), palette::kOutline);
  bar = bar.inset(glm::vec2(canvas.scaled(kMargin), 0.0F));
  draw_emblem(canvas, bar.cut_left(canvas.scaled(kEmblemWidth), canvas.scaled(ui::kGap)));
  canvas.text(bar.cut_left(canvas.text_width("Poise", ui::Font::title), canvas.scaled(kMargin)),
              "Poise", {ui::Font::title});
  canvas.text(bar.cut_left(canvas.text_width(title, ui::Font::body), canvas.scaled(kMargin)), title,
              {ui::Font::body, palette::kMuted});
  canvas.text(bar, notice, {ui::Font::strong, palette::kAmber, ui::align::kRight});
}

}  // namespace poise
