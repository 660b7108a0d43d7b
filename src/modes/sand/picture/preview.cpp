#include "modes/sand/picture/preview.hpp"

#include <cmath>

#include "modes/sand/picture/colors.hpp"
#include "modes/sand/picture/parts.hpp"

namespace poise::sand {
namespace {

constexpr glm::vec2 kBoxSize{2.0F * kBoxHalfWidth, kBoxHeight};
constexpr float kGramsInUnitDisc = 14.0F;  // a scoop is a disc whose area follows its grams
constexpr float kScoopGap = 1.2F;

void paint(const ui::Canvas& canvas, const gfx::FlatView& view, const gfx::Shape& shape) {
  const glm::vec2 half = glm::max(0.5F * shape.size, 0.5F / view.points_per_unit());
  if (shape.size.x == shape.size.y && shape.corner >= 0.5F * shape.size.x) {
    canvas.disc(view.to_window(shape.centre), half.x * view.points_per_unit(), shape.color);
    return;
  }
  const Pose pose{std::cos(shape.angle), std::sin(shape.angle), shape.centre};
  const auto corner = [&](float x, float y) {
    return view.to_window(pose.to_world(half * glm::vec2(x, y)));
  };
  canvas.polygon(std::array{corner(-shape.top_share, 1.0F), corner(shape.top_share, 1.0F),
                            corner(1.0F, -1.0F), corner(-1.0F, -1.0F)},
                 shape.color);
}

}  // namespace

void paint_preview(const ui::Canvas& canvas, Rect area, const Level& level) {
  const gfx::FlatView view({0.0F, 0.5F * kBoxHeight}, kBoxSize, area, canvas.screen().size, 1.0F);
  const Parts parts = parts_of(level, Stance::level_at_start(level));
  for (const auto* layer : {&parts.behind, &parts.stand, &parts.solid}) {
    for (const gfx::Shape& shape : *layer) {
      paint(canvas, view, shape);
    }
  }
  for (const float x : level.chutes) {
    for (const gfx::Shape& shape : funnel(x, kSpoutHalfWidth, palette::kAmber)) {
      paint(canvas, view, shape);
    }
  }
  float x = kScoopGap - kBoxHalfWidth;
  for (const Scoop& scoop : level.scoops) {
    const float radius = std::sqrt(static_cast<float>(scoop.grams) / kGramsInUnitDisc);
    paint(canvas, view, gfx::disc({x + radius, radius}, radius, color_of(scoop.material)));
    x += 2.0F * radius + kScoopGap;
  }
}

}  // namespace poise::sand
