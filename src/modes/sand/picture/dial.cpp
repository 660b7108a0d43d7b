#include "modes/sand/picture/dial.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/ease.hpp"

namespace poise::sand {
namespace {

constexpr float kSweep = 0.86F;        // rad each way at 100%
constexpr double kEvenUpTo = 0.08;     // beyond this imbalance the scale turns logarithmic
constexpr float kPlateRadius = 13.6F;  // to its middle
constexpr float kPlateHeight = 4.8F;
constexpr float kPlateMargin = 0.15F;  // rad beyond the last mark
constexpr float kMarksRadius = 11.8F;  // where they start
constexpr float kLabelsRadius = 14.8F;
constexpr float kLabelHeight = 1.6F;
constexpr float kNeedleLength = 13.5F;
constexpr float kNeedleSeconds = 0.09F;
constexpr float kSmallestWithFigures = 0.7F;

constexpr std::array kMarkedPercents{5, 10, 15, 20, 30, 40, 50, 75, 100};
constexpr std::array kLabelledPercents{10, 30, 100};

/// Reads the whole range, yet spreads the last few percent wide.
float angle_of(double imbalance) {
  return kSweep *
         static_cast<float>(std::asinh(imbalance / kEvenUpTo) / std::asinh(1.0 / kEvenUpTo));
}

glm::vec2 on_dial(float angle, float radius) {
  return radius * glm::vec2(std::sin(angle), -std::cos(angle));
}

gfx::Shape arc(float half_sweep, float radius, float height, Color color) {
  return {.centre = on_dial(0.0F, radius),
          .size = {2.0F * half_sweep * radius, height},
          .color = color,
          .bend = radius};
}

gfx::Shape needle(float angle, float root_width, Color color) {
  return {.centre = on_dial(angle, 0.5F * kNeedleLength),
          .size = {0.16F, kNeedleLength},
          .color = color,
          .angle = angle,
          .top_share = root_width / 0.16F};
}

}  // namespace

void Dial::place(glm::vec2 pivot, float size) {
  pivot_ = pivot;
  size_ = size;
}

void Dial::follow(Torque now, Torque forecast, float seconds) {
  ease(needle_, angle_of(now.imbalance()), seconds, kNeedleSeconds);
  ease(forecast_, angle_of(forecast.imbalance()), seconds, kNeedleSeconds);
}

void Dial::draw(gfx::Shapes& shapes, float lit) const {
  const auto add = [&](gfx::Shape shape) {
    shape.centre = pivot_ + size_ * shape.centre;
    shape.size *= size_;
    shape.corner *= size_;
    shape.bend *= size_;
    shapes.add(shape);
  };
  gfx::Shape plate = arc(kSweep + kPlateMargin, kPlateRadius, kPlateHeight, rgb(0x0a111f));
  plate.bottom_color = rgb(0x111c33);
  plate.corner = 1.0F;
  gfx::Shape rim = plate;
  rim.size += 0.3F;
  rim.color = glm::mix(rgb(0x3a4a6e), palette::kGreen, 0.7F * lit);
  rim.bottom_color = rim.color;
  add(rim);
  add(plate);

  gfx::Shape target = arc(angle_of(kWinningError), kMarksRadius + 0.9F, 2.0F, palette::kGreen);
  target.corner = 0.2F;
  add(target);
  for (const int percent : kMarkedPercents) {
    const bool major = std::ranges::find(kLabelledPercents, percent) != kLabelledPercents.end();
    for (const float angle : {-angle_of(percent / 100.0), angle_of(percent / 100.0)}) {
      add(gfx::line(on_dial(angle, kMarksRadius),
                    on_dial(angle, kMarksRadius + (major ? 1.7F : 1.0F)), 0.14F,
                    faded(palette::kText, major ? 0.9F : 0.5F)));
    }
  }

  const float apart = std::min(std::abs(forecast_ - needle_) / 0.02F, 1.0F);
  add(needle(forecast_, 0.3F, faded(palette::kSand, 0.55F * apart)));
  add(gfx::disc(on_dial(forecast_, kNeedleLength - 0.6F), 0.55F, faded(palette::kSand, apart)));

  gfx::Shape shadow = needle(needle_, 0.7F, faded(palette::kBlack, 0.55F));
  shadow.centre += glm::vec2(0.15F, -0.15F);
  shadow.blur = 0.25F;
  add(shadow);
  add(needle(needle_, 0.7F, palette::kWhite));
}

void Dial::label(const ui::Canvas& canvas, const gfx::FlatView& view) const {
  if (size_ < kSmallestWithFigures) {
    return;
  }
  const auto inscribe = [&](float angle, std::string_view text, Color color) {
    canvas.inscription(view.to_window(pivot_ + size_ * on_dial(angle, kLabelsRadius)),
                       std::max(kLabelHeight * size_ * view.points_per_unit(),
                                canvas.scaled(ui::kSmallestLegibleText)),
                       text, color, angle);
  };
  inscribe(0.0F, "0%", palette::kGreen);
  for (const int percent : kLabelledPercents) {
    inscribe(-angle_of(percent / 100.0), fmt::format("{}", percent), palette::kMuted);
    inscribe(angle_of(percent / 100.0), fmt::format("{}", percent), palette::kMuted);
  }
}

}  // namespace poise::sand
