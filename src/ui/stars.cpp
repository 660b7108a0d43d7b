#include "ui/stars.hpp"

#include <cmath>
#include <numbers>

#include "ui/widgets.hpp"

namespace poise::ui {

void star(const Canvas& canvas, Rect area, bool earned, Color color) {
  constexpr int kCorners = 10;
  constexpr float kInnerRadius = 0.46F;
  constexpr float kDrop = 0.095F;  // a star reaches farther up than down
  const float radius = 0.48F * area.fit({1.0F, 1.0F}).width();
  const glm::vec2 centre = area.centre() + glm::vec2(0.0F, kDrop * radius);
  std::array<glm::vec2, kCorners + 1> outline{};
  for (int corner = 0; corner <= kCorners; ++corner) {
    const float angle = 2.0F * std::numbers::pi_v<float> * static_cast<float>(corner) / kCorners;
    const float reach = corner % 2 == 0 ? radius : kInnerRadius * radius;
    outline.at(corner) = centre + reach * glm::vec2(std::sin(angle), -std::cos(angle));
  }
  // Five darts, each from a point to the two notches beyond its neighbours', overlap into a star.
  for (int point = 0; earned && point < kCorners; point += 2) {
    const auto at = [&](int offset) { return outline.at((point + offset) % kCorners); };
    canvas.polygon(std::array{at(0), at(1), at(5), at(kCorners - 1)}, color);
  }
  canvas.polyline(outline, canvas.scaled(1.2F), earned ? color : palette::kSlate);
}

void stars(const Canvas& canvas, Rect area, const std::array<bool, 3>& earned, Color color) {
  area = area.fit({kStarsWidth, 1.0F});
  for (int index = 0; index < std::ssize(earned); ++index) {
    star(canvas, area.column(index, static_cast<int>(earned.size())), earned.at(index), color);
  }
}

void star_row(const Canvas& canvas, Rect& room, bool earned, std::string_view label,
              std::string_view value) {
  Rect row = room.cut_top(canvas.scaled(kRowHeight));
  star(canvas, row.cut_left(canvas.scaled(kCaptionHeight - 2.0F), canvas.scaled(kGap)), earned);
  value_row(canvas, row, label, value);
}

}  // namespace poise::ui
