#include "modes/sand/picture/picture.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/ease.hpp"
#include "modes/sand/picture/colors.hpp"
#include "modes/sand/picture/markings.hpp"
#include "modes/sand/picture/parts.hpp"
#include "sim/sand/forecast.hpp"

namespace poise::sand {
namespace {

using gfx::Shape;

constexpr float kGridSpacing = 5.0F;
constexpr float kWallWidth = 0.36F;
constexpr float kWallGlow = 0.9F;
constexpr glm::vec2 kShadowOffset{0.5F, -0.9F};
constexpr float kShadowBlur = 0.9F;
constexpr float kDashSpacing = 1.5F;
constexpr float kDashLength = 0.6F;
constexpr float kArmLabelAside = 2.6F;  // to its middle, which clears the stream
constexpr float kMobileDialSize = 0.42F;
constexpr float kAimSeconds = 0.08F;
constexpr float kFadeSeconds = 0.18F;

}  // namespace

void Picture::draw(const Game& game, const Spout& spout, const gfx::FlatView& view,
                   const Frame& frame) {
  const Level& level = game.level();
  spout_ = spout;
  animate(game, frame);
  const Parts parts = parts_of(level, stance_);
  const auto add_all = [this](const std::vector<Shape>& layer) {
    for (const Shape& shape : layer) {
      shapes_.add(shape);
    }
  };
  const auto add_dials = [&] {
    for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
      dials_[beam].draw(shapes_, balanced_[beam]);
    }
  };

  backdrop_.draw(view, frame.programs, {{-kBoxHalfWidth, 0.0F}, {kBoxHalfWidth, kBoxHeight}},
                 kGridSpacing);
  if (frame.look.shadows) {
    for (const auto* layer : {&parts.stand, &parts.solid}) {
      std::ranges::for_each(*layer, [this](const Shape& shape) { add_shadow(shape); });
    }
  }
  for (std::size_t beam = 0; beam < level.beams.size() && won_ > 0.01F && frame.look.glow; ++beam) {
    shapes_.add(on_beam({.size = {2.0F * level.beams[beam].reach(), 2.0F},
                         .color = faded(palette::kGreen, 0.4F * won_),
                         .corner = 1.0F,
                         .blur = 2.0F},
                        poses_[beam]));
  }
  add_all(parts.behind);
  add_aim();
  shapes_.flush(view, frame.programs);

  grains_.draw(game, view, frame.programs, poses_, frame.blend);

  // The solids go on top, as resting grains are drawn a little wider than they are.
  add_all(parts.stand);
  add_dials();
  add_all(parts.solid);
  engrave(shapes_, game, stance_, grasped_);
  add_walls(frame.look.glow);
  add_spouts(game);
  shapes_.flush(view, frame.programs);
}

void Picture::animate(const Game& game, const Frame& frame) {
  const Level& level = game.level();
  const Stance& last = game.rig().last_stance();
  const Stance& now = game.rig().stance();
  stance_.pivot = std::lerp(last.pivot, now.pivot, double{frame.blend});
  std::ranges::transform(
      last.angles, now.angles, stance_.angles.begin(),
      [&](double from, double to) { return std::lerp(from, to, double{frame.blend}); });
  poses_ = stance_.poses(level);
  trace_ = trace_from(game, poses_, spout_.x);

  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    const glm::vec2 pivot = poses_[beam].to_world({stance_.pivot_of(level, beam), 0.0});
    const bool mobile = level.beams.size() > 1;
    dials_[beam].place(pivot, mobile ? kMobileDialSize : std::min(pivot.y / kPivotHeight, 1.0F));
    const Torque torque = game.torque(beam);
    dials_[beam].follow(torque, level.real_sand() ? torque : forecast_torque(game), frame.seconds);
    const bool lit = mobile ? torque.balanced() : game.result().has_value();
    ease(balanced_[beam], lit ? 1.0F : 0.0F, frame.seconds, kFadeSeconds);
  }
  ease(aiming_, spout_.aiming ? 1.0F : 0.0F, frame.seconds, kAimSeconds);
  ease(grasped_, spout_.at_pivot ? 1.0F : 0.0F, frame.seconds, kAimSeconds);
  ease(won_, game.result() ? 1.0F : 0.0F, frame.seconds, kFadeSeconds);
}

std::optional<std::size_t> Picture::beam_aimed_at() const {
  return spout_.aiming && trace_.landing ? std::optional(trace_.landing->beam) : std::nullopt;
}

void Picture::add_shadow(Shape caster) {
  caster.centre += kShadowOffset;
  caster.color = faded(palette::kBlack, 0.4F);
  caster.bottom_color.reset();
  caster.bevel = 0.0F;
  caster.blur = kShadowBlur;
  shapes_.add(caster);
}

void Picture::add_walls(bool glowing) {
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
      if (glowing || glow == 0.0F) {
        shapes_.add(wall);
      }
    }
  }
}

void Picture::add_aim() {
  const Color color = faded(trace_.landing ? palette::kAmber : palette::kRed, 0.5F * aiming_);
  const std::vector<glm::vec2>& points = trace_.points;
  float length = 0.0F;
  std::optional<glm::vec2> dash_start;
  for (std::size_t index = 1; index < points.size(); ++index) {
    length += glm::distance(points[index - 1], points[index]);
    if (std::fmod(length, kDashSpacing) < kDashLength && index + 1 < points.size()) {
      dash_start = dash_start.value_or(points[index - 1]);
    } else if (const std::optional<glm::vec2> start = std::exchange(dash_start, {})) {
      shapes_.add(gfx::line(*start, points[index - 1], 0.14F, color));
    }
  }
}

void Picture::add_spouts(const Game& game) {
  const Color ready = game.level().real_sand() ? color_of(spout_.scoop.material) : palette::kAmber;
  const auto add = [this](float x, Color rim, float opacity) {
    for (Shape shape : funnel(x, spout_.scoop.spout_half_width, rim)) {
      shape.bottom_color = faded(shape.bottom_color.value_or(shape.color), opacity);
      shape.color = faded(shape.color, opacity);
      shapes_.add(shape);
    }
  };
  const std::vector<float>& open = game.supply().open_chutes();
  for (const float x : game.level().chutes) {
    const bool closed = std::ranges::find(open, x) == open.end();
    add(x, closed ? palette::kRed : palette::kSlate, closed ? 0.3F : 1.0F);
  }
  if (game.level().chutes.empty() || !open.empty()) {
    add(spout_.x, glm::mix(palette::kSlate, ready, aiming_), 1.0F);
  }
}

void Picture::label(const ui::Canvas& canvas, const Game& game, const gfx::FlatView& view) const {
  letter(canvas, view, game, stance_);
  for (std::size_t beam = 0; beam < game.level().beams.size(); ++beam) {
    dials_[beam].label(canvas, view);
  }
  const auto write_arm = [&](float spout_x, const Trace& trace, Color color) {
    if (const std::optional<Trace::Landing>& landing = trace.landing) {
      const double arm = double{landing->along} - stance_.pivot_of(game.level(), landing->beam);
      const float beside = std::copysign(spout_.scoop.spout_half_width + kArmLabelAside, -spout_x);
      const float pivot_x = poses_[landing->beam].to_world({double{landing->along} - arm, 0.0}).x;
      const bool crosses = !game.level().roofs.empty() && double{spout_x - pivot_x} * arm <= 0.0;
      const char* const side = arm < 0.0 ? "←" : "→";
      canvas.inscription(view.to_window({spout_x + beside, kSpoutBottom - 0.6F}),
                         canvas.scaled(15.0F),
                         fmt::format("{}{:.1f}", crosses ? side : "", std::abs(arm)), color);
    }
  };
  for (const float x : game.supply().open_chutes()) {
    write_arm(x, trace_from(game, poses_, x), palette::kMuted);
  }
  write_arm(spout_.x, trace_, faded(palette::kAmber, aiming_));
}

}  // namespace poise::sand
