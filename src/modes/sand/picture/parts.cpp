#include "modes/sand/picture/parts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace poise::sand {
namespace {

using gfx::Shape;

constexpr Color kCordColor = rgb(0x7f8db0);
constexpr Color kCrateColor = rgb(0x3f8f9c);
constexpr Color kPolishColor = rgb(0xdff6ff);
constexpr float kCordWidth = 0.2F;
constexpr float kStringLength = 9.0F;
constexpr float kSmallestBalloon = 4.5F;
constexpr float kBalloonPerSide = 0.7F;
constexpr float kRodThickness = 0.8F;
constexpr float kRoofThickness = 0.7F;
constexpr float kPolishDepth = 0.62F;

Shape block(glm::vec2 centre, glm::vec2 size, Color color, float corner, float bevel) {
  return {.centre = centre,
          .size = size,
          .color = color,
          .bottom_color = shaded(color, 0.74F),
          .corner = corner,
          .bevel = bevel};
}

/// A piece of the beam itself, between two corners in its frame.
Shape member(glm::vec2 low, glm::vec2 high, Pose pose, Color color = palette::kViolet) {
  return on_beam(block(0.5F * (low + high), high - low, color, 0.25F, 0.16F), pose);
}

void add_plank(const BeamPlan& plan, Pose pose, std::vector<Shape>& shapes) {
  const auto upright = [&](float x, float width, float height) {
    shapes.push_back(
        member({x - 0.5F * width, 0.0F}, {x + 0.5F * width, kPlankThickness + height}, pose));
  };
  for (const int side : {-1, 1}) {
    upright(static_cast<float>(side) * (plan.half_length + 0.5F * kLipWidth), kLipWidth,
            plan.lip(side));
  }
  for (const Divider& divider : plan.dividers) {
    upright(divider.x, kDividerWidth, divider.height);
  }
  std::vector<Stretch> gaps = plan.gaps;
  gaps.push_back({plan.reach(), plan.reach()});
  std::ranges::sort(gaps, {}, &Stretch::from);
  float from = -plan.reach();
  for (const Stretch gap : gaps) {
    if (gap.from > from) {
      shapes.push_back(member({from, 0.0F}, {gap.from, kPlankThickness}, pose));
    }
    for (const Stretch polish : plan.polished) {
      const Stretch both{std::max(from, polish.from), std::min(gap.from, polish.to)};
      if (both.to > both.from) {
        shapes.push_back(member({both.from, kPlankThickness - kPolishDepth},
                                {both.to, kPlankThickness}, pose, kPolishColor));
      }
    }
    from = std::max(from, gap.to);
  }
}

void add_weights(const BeamPlan& plan, Pose pose, Parts& parts) {
  for (std::size_t index = 0; index < plan.weights.size(); ++index) {
    const Weight& weight = plan.weights[index];
    const glm::vec2 middle = middle_of(plan, index, pose);
    const float size = size_of(weight);
    if (weight.is_solid()) {
      const Color color = weight.hidden ? kCrateColor : shaded(palette::kIron, 1.15F);
      Shape iron = on_beam(block({}, glm::vec2(size), color, 0.05F * size, 0.06F * size), pose);
      iron.centre = middle;
      parts.solid.push_back(iron);
    } else if (weight.mass < 0.0 && !weight.on_shelf) {
      const glm::vec2 neck = middle - glm::vec2(0.0F, 0.54F * size);
      parts.behind.push_back(gfx::line(pose.to_world({weight.x, kPlankThickness}), neck,
                                       0.6F * kCordWidth, kCordColor));
      parts.behind.push_back({.centre = neck,
                              .size = glm::vec2(0.16F * size),
                              .color = shaded(kBalloonColor, 0.7F),
                              .top_share = 0.2F});
      parts.behind.push_back(
          block(middle, glm::vec2(size), kBalloonColor, 0.5F * size, 0.12F * size));
    }
  }
}

void add_mount(const Level& level, const Stance& stance, Parts& parts) {
  const Mount& mount = level.mount;
  const glm::vec2 pivot = mount.place + glm::vec2(stance.pivot, 0.0);
  if (mount.hung) {
    parts.behind.push_back(
        gfx::line(pivot, {pivot.x, kBoxHeight - 0.5F}, 1.5F * kCordWidth, kCordColor));
    parts.behind.push_back(
        block({pivot.x, kBoxHeight - 0.4F}, {3.0F, 0.8F}, palette::kSlate, 0.2F, 0.15F));
  } else {
    Shape fulcrum = block({pivot.x, 0.5F * pivot.y}, {2.0F * kFulcrumHalfWidth, pivot.y},
                          shaded(palette::kSlate, 1.1F), 0.1F, 0.3F);
    fulcrum.top_share = 0.02F;
    (mount.moves() ? parts.behind : parts.stand).push_back(fulcrum);
  }
}

}  // namespace

Parts parts_of(const Level& level, const Stance& stance) {
  Parts parts;
  add_mount(level, stance, parts);
  const Poses poses = stance.poses(level);
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    const BeamPlan& plan = level.beams[beam];
    if (const std::optional<Hanger>& hanger = plan.hanger) {
      const glm::vec2 hook = poses[hanger->parent].to_world({hanger->hook, 0.0F});
      parts.behind.push_back(
          gfx::line(hook, hook - glm::vec2(0.0F, hanger->drop), kCordWidth, kCordColor));
      parts.behind.push_back(gfx::disc(hook, 0.5F, kCordColor));
    }
    add_weights(plan, poses[beam], parts);
    if (plan.bare) {
      parts.behind.push_back(member({-plan.reach(), 0.0F}, {plan.reach(), kRodThickness},
                                    poses[beam], shaded(palette::kSlate, 1.35F)));
      continue;
    }
    for (const Stretch gap : plan.gaps) {  // the thin spar that joins the pieces
      parts.behind.push_back(member({gap.from - 0.3F, 0.3F}, {gap.to + 0.3F, 0.6F}, poses[beam],
                                    shaded(palette::kViolet, 0.4F)));
    }
    add_plank(plan, poses[beam], parts.solid);
  }
  for (const Roof& roof : level.roofs) {
    const glm::vec2 beneath{0.0F, -0.5F * kRoofThickness};
    Shape sheet =
        gfx::line(roof.ridge + beneath, roof.eave + beneath, kRoofThickness, rgb(0x3fb6d8));
    sheet.bevel = 0.2F;
    parts.solid.push_back(sheet);
  }
  return parts;
}

Shape on_beam(Shape shape, Pose pose) {
  shape.centre = pose.to_world(shape.centre);
  shape.angle += std::atan2(pose.sin, pose.cos);
  return shape;
}

std::array<Shape, 2> funnel(float x, float half_width, Color color) {
  constexpr float kFlare = 1.7F;  // how much wider its top is
  const float mouth = 2.0F * half_width + 0.8F;
  const float reach = kBoxHalfWidth - 0.5F * (mouth + kFlare);
  x = std::clamp(x, -reach, reach);
  return {{{.centre = {x, 0.5F * (kBoxHeight + kSpoutTop) - 0.3F},
            .size = {mouth, kBoxHeight - kSpoutTop + 0.6F},
            .color = shaded(palette::kSlate, 0.85F),
            .bottom_color = shaded(palette::kSlate, 1.3F),
            .corner = 0.15F,
            .top_share = 1.0F + kFlare / mouth,
            .bevel = 0.2F},
           {.centre = {x, kSpoutTop - 0.7F},
            .size = {mouth + 0.3F, 0.5F},
            .color = color,
            .corner = 0.2F,
            .bevel = 0.1F}}};
}

glm::vec2 middle_of(const BeamPlan& plan, std::size_t weight, Pose pose) {
  const Weight& it = plan.weights[weight];
  const float top = plan.bare ? kRodThickness : kPlankThickness;
  if (it.mass < 0.0) {
    return pose.to_world({it.x, top}) + glm::vec2(0.0F, kStringLength + 0.5F * size_of(it));
  }
  return pose.to_world({it.x, top + plan.footing(weight) + 0.5F * it.side()});
}

float size_of(const Weight& weight) {
  return weight.mass < 0.0 ? kSmallestBalloon + kBalloonPerSide * weight.side() : weight.side();
}

std::string label_of(const Weight& weight) {
  const char* const lift = weight.mass < 0.0 ? "↑" : "";
  return weight.hidden ? fmt::format("{}?", lift)
                       : fmt::format("{}{:.4g} g", lift, std::abs(weight.mass));
}

}  // namespace poise::sand
