#include "modes/sand/picture.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/ease.hpp"
#include "sim/sand/forecast.hpp"

namespace poise::sand {
namespace {

using gfx::Shape;

constexpr glm::vec2 kPivot{0.0F, kPivotHeight};
constexpr float kGridSpacing = 5.0F;
constexpr float kWallWidth = 0.36F;
constexpr float kWallGlow = 0.9F;
constexpr glm::vec2 kShadowOffset{0.5F, -0.9F};
constexpr float kShadowBlur = 0.9F;
constexpr float kDashSpacing = 1.5F;
constexpr int kRulerLength = 35;
constexpr int kRulerNumberEvery = 5;
constexpr float kRulerNumberHeight = 1.75F;
constexpr float kAimSeconds = 0.08F;
constexpr float kFadeSeconds = 0.18F;

constexpr Shape kFulcrum{.centre = {0.0F, 0.5F * kPivotHeight},
                         .size = {2.0F * kFulcrumHalfWidth, kPivotHeight},
                         .color = shaded(palette::kSlate, 1.15F),
                         .bottom_color = shaded(palette::kSlate, 0.7F),
                         .corner = 0.1F,
                         .top_share = 0.02F,
                         .bevel = 0.3F};

}  // namespace

void Picture::draw(const Game& game, Spout spout, const gfx::FlatView& view, const Frame& frame) {
  animate(game, spout, frame);
  const std::array<Shape, 4> beam = beam_parts(game);

  backdrop_.draw(view, {{-kBoxHalfWidth, 0.0F}, {kBoxHalfWidth, kBoxHeight}}, kGridSpacing);
  add_shadow(kFulcrum);
  for (const Shape& part : beam) {
    add_shadow(part);
  }
  shapes_.add(on_beam({.size = {2.0F * kBeamHalfLength, 2.0F},
                       .color = faded(palette::kGreen, 0.4F * won_),
                       .corner = 1.0F,
                       .blur = won_ > 0.01F ? 2.0F : 0.0F}));
  add_aim(game.box());
  shapes_.flush(view);

  grains_.draw(game, view, pose_, frame.blend);

  // The solids go on top, as resting grains are drawn a little wider than they are.
  shapes_.add(kFulcrum);
  dial_.draw(shapes_, won_);
  for (const Shape& part : beam) {
    shapes_.add(part);
  }
  add_ruler();
  Shape bearing = gfx::disc(kPivot, 1.0F, rgb(0xd5dceb));
  bearing.bevel = 0.3F;
  shapes_.add(bearing);
  shapes_.add(gfx::disc(kPivot, 0.36F, palette::kGround));
  add_walls();
  add_spout();
  shapes_.flush(view);
}

void Picture::animate(const Game& game, Spout spout, const Frame& frame) {
  angle_ = static_cast<float>(std::lerp(game.last_angle(), game.angle(), double{frame.blend}));
  pose_ = Pose::at(angle_);
  spout_x_ = spout.x;
  aimed_at_ = tray_under(game.box().tray().bed(), pose_, spout_x_);
  dial_.follow(game.torque(), forecast_torque(game), frame.seconds);
  ease(aiming_, spout.aiming ? 1.0F : 0.0F, frame.seconds, kAimSeconds);
  ease(won_, game.result() ? 1.0F : 0.0F, frame.seconds, kFadeSeconds);
  ease(arrival_, 1.0F, frame.seconds, kFadeSeconds);
}

Shape Picture::on_beam(Shape shape) const {
  shape.centre = pose_.to_world(shape.centre);
  shape.angle += angle_;
  return shape;
}

/// The iron, the lips and the plank.
std::array<Shape, 4> Picture::beam_parts(const Game& game) const {
  const Weight& weight = game.level().weight;
  const float side = weight.side();
  const float opacity = weight.mass > 0.0 ? arrival_ : 0.0F;
  const Shape iron{.centre = {weight.x, kPlankThickness + 0.5F * side},
                   .size = glm::vec2(std::max(side, 0.1F)),
                   .color = faded(shaded(palette::kIron, 1.15F), opacity),
                   .bottom_color = faded(shaded(palette::kIron, 0.8F), opacity),
                   .corner = 0.05F * side,
                   .bevel = 0.06F * side};
  const auto violet = [](glm::vec2 centre, glm::vec2 size) {
    return Shape{.centre = centre,
                 .size = size,
                 .color = palette::kViolet,
                 .bottom_color = shaded(palette::kViolet, 0.78F),
                 .corner = 0.25F,
                 .bevel = 0.16F};
  };
  const glm::vec2 lip_size{kLipWidth, kBeamEndHeight};
  const float lip_x = kPlankHalfLength + 0.5F * kLipWidth;
  return {
      on_beam(iron), on_beam(violet({-lip_x, 0.5F * lip_size.y}, lip_size)),
      on_beam(violet({lip_x, 0.5F * lip_size.y}, lip_size)),
      on_beam(violet({0.0F, 0.5F * kPlankThickness}, {2.0F * kBeamHalfLength, kPlankThickness}))};
}

void Picture::add_shadow(Shape caster) {
  caster.centre += kShadowOffset;
  caster.color = faded(palette::kBlack, 0.4F * caster.color.a);
  caster.bottom_color.reset();
  caster.bevel = 0.0F;
  caster.blur = kShadowBlur;
  shapes_.add(caster);
}

void Picture::add_ruler() {
  for (int mark = -kRulerLength; mark <= kRulerLength; ++mark) {
    const bool major = mark % kRulerNumberEvery == 0;
    const float length = (major ? 0.7F : 0.36F) * kPlankThickness;
    shapes_.add(on_beam({.centre = {mark, 0.5F * length},
                         .size = {major ? 0.16F : 0.1F, length},
                         .color = faded(rgb(0x240a45), major ? 0.9F : 0.65F)}));
  }
}

void Picture::add_walls() {
  const float x = kBoxHalfWidth + 0.5F * kWallWidth;
  const float bottom = -0.5F * kWallWidth;
  const float top = kBoxHeight + 0.5F * kWallWidth;
  const std::array<glm::vec2, 4> corners{{{-x, bottom}, {x, bottom}, {x, top}, {-x, top}}};
  const Color color = glm::mix(palette::kCyan, palette::kGreen, won_);
  for (const float glow : {kWallGlow, 0.0F}) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
      Shape wall = gfx::line(corners[index], corners[(index + 1) % corners.size()], kWallWidth,
                             faded(color, glow > 0.0F ? 0.3F : 1.0F));
      wall.blur = glow;
      shapes_.add(wall);
    }
  }
}

void Picture::add_aim(const Box& box) {
  const Bed& floor = box.floor().bed();
  const float ground = aimed_at_ ? pose_.to_world(*aimed_at_).y
                                 : floor.summit(floor.grid().column_under(spout_x_)).y;
  const Color color = faded(aimed_at_ ? palette::kAmber : palette::kRed, 0.5F * aiming_);
  const auto dashes = static_cast<int>((kSpoutBottom - ground) / kDashSpacing);
  for (int dash = 0; dash <= dashes; ++dash) {
    const float y = kSpoutBottom - static_cast<float>(dash) * kDashSpacing;
    shapes_.add(gfx::line({spout_x_, y}, {spout_x_, std::max(y - 0.6F, ground)}, 0.14F, color));
  }
}

void Picture::add_spout() {
  constexpr float kMouth = 2.0F * kSpoutHalfWidth + 0.8F;
  constexpr float kFlare = 1.6F;
  const float reach = kBoxHalfWidth - 0.5F * kMouth * kFlare;
  const float x = std::clamp(spout_x_, -reach, reach);
  shapes_.add({.centre = {x, 0.5F * (kBoxHeight + kSpoutTop) - 0.3F},
               .size = {kMouth, kBoxHeight - kSpoutTop + 0.6F},
               .color = shaded(palette::kSlate, 0.85F),
               .bottom_color = shaded(palette::kSlate, 1.3F),
               .corner = 0.15F,
               .top_share = kFlare,
               .bevel = 0.2F});
  shapes_.add({.centre = {x, kSpoutTop - 0.7F},
               .size = {kMouth + 0.3F, 0.5F},
               .color = glm::mix(palette::kSlate, palette::kAmber, aiming_),
               .corner = 0.2F,
               .bevel = 0.1F});
}

void Picture::label(const ui::Canvas& canvas, const Game& game, const gfx::FlatView& view) const {
  const auto inscribe = [&](glm::vec2 on_beam, float height, std::string_view text, Color color) {
    canvas.inscription(view.to_window(pose_.to_world(on_beam)), height * view.points_per_unit(),
                       text, color, angle_);
  };
  const float number_height = std::max(
      kRulerNumberHeight, canvas.scaled(ui::kSmallestLegibleText) / view.points_per_unit());
  for (int mark = -kRulerLength; mark <= kRulerLength; mark += kRulerNumberEvery) {
    if (mark != 0) {
      inscribe({mark, -0.7F * number_height}, number_height, fmt::format("{}", std::abs(mark)),
               rgb(0xc9b3ee));
    }
  }
  if (const Weight& weight = game.level().weight; weight.mass > 0.0) {
    inscribe({weight.x, kPlankThickness + 0.5F * weight.side()}, 0.33F * weight.side(),
             fmt::format("{:.4g} g", weight.mass), faded(palette::kGround, arrival_));
  }
  Dial::label(canvas, view);

  if (aimed_at_) {
    const float beside = spout_x_ > 0.0F ? -5.0F : 5.0F;
    canvas.inscription(view.to_window({spout_x_ + beside, kSpoutTop}), canvas.scaled(15.0F),
                       fmt::format("{:.1f}", std::abs(aimed_at_->x)),
                       faded(palette::kAmber, aiming_));
  }
}

}  // namespace poise::sand
