#include "modes/sand/picture/markings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "modes/sand/picture/parts.hpp"
#include "modes/sand/status.hpp"

namespace poise::sand {
namespace {

constexpr int kNumberEvery = 5;
constexpr float kNumberHeight = 1.75F;
constexpr Color kNumberColor = rgb(0xd5c3f5);
constexpr float kStopRadius = 0.62F;
constexpr float kBesideCord =
    7.0F;  // how far a label moves aside for the cord that its beam hangs by
constexpr float kLabelHeight = 3.0F;  // above the plank

/// Calls `visit(mark, x)` for each whole distance from the pivot that is on the plank.
void visit_marks(const BeamPlan& plan, double pivot, auto visit) {
  const double reach = double{plan.half_length} - 0.5;
  for (auto mark = static_cast<int>(std::ceil(-reach - pivot)); mark + pivot <= reach; ++mark) {
    visit(mark, static_cast<float>(mark + pivot));
  }
}

void engrave_beam(gfx::Shapes& shapes, const BeamPlan& plan, Pose pose, double pivot) {
  visit_marks(plan, pivot, [&](int mark, float x) {
    const bool major = mark % kNumberEvery == 0;
    const float length = (major ? 0.6F : 0.34F) * kPlankThickness;
    if (std::ranges::none_of(plan.gaps, [x](Stretch gap) { return gap.contains(x); })) {
      shapes.add(on_beam({.centre = {x, 0.5F * length},
                          .size = {major ? 0.16F : 0.1F, length},
                          .color = faded(rgb(0x240a45), major ? 0.9F : 0.65F)},
                         pose));
    }
  });
  if (plan.mass > 0.0) {  // the quartered disc that marks a centre of mass
    const glm::vec2 centre{0.0F, 0.5F * kPlankThickness};
    shapes.add(gfx::disc(pose.to_world(centre), 1.0F, palette::kText));
    for (const float way : {-0.33F, 0.33F}) {
      shapes.add(on_beam(
          {.centre = centre + way, .size = {0.66F, 0.66F}, .color = palette::kGround}, pose));
    }
  }
}

void add_bearing(gfx::Shapes& shapes, glm::vec2 centre, bool lettered, Color color) {
  gfx::Shape bearing = gfx::disc(centre, lettered ? 1.25F : 1.0F, color);
  bearing.bevel = 0.3F;
  shapes.add(bearing);
  if (!lettered) {
    shapes.add(gfx::disc(centre, 0.36F, palette::kGround));
  }
}

/// Writes on the furniture, never smaller than can be read.
struct Pen {
  const ui::Canvas& canvas;
  const gfx::FlatView& view;

  [[nodiscard]] float smallest() const {
    return canvas.scaled(ui::kSmallestLegibleText) / view.points_per_unit();
  }
  [[nodiscard]] float height() const { return std::max(kNumberHeight, smallest()); }

  void write(glm::vec2 world, float size, std::string_view text, Color color,
             Pose slant = {}) const {
    canvas.inscription(view.to_window(world), size * view.points_per_unit(), text, color,
                       std::atan2(slant.sin, slant.cos));
  }

  /// At a place on a beam, with a dark edge, as sand may lie behind it.
  void label(Pose pose, glm::vec2 place, std::string_view text, Color color) const {
    const glm::vec2 world = pose.to_world(place);
    for (const glm::vec2 way : {glm::vec2(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
      write(world + 0.06F * height() * way, height(), text, faded(palette::kGround, 0.7F), pose);
    }
    write(world, height(), text, color, pose);
  }
};

void letter_weight(const Pen& pen, const BeamPlan& plan, std::size_t index, Pose pose) {
  const Weight& weight = plan.weights[index];
  const float size = size_of(weight);
  const float figures = weight.mass < 0.0 ? 0.29F : 0.33F;  // a balloon's has an arrow too
  const float fitting = (weight.hidden ? 0.7F : figures) * size;
  if (weight.is_solid() && fitting < 1.2F * pen.smallest()) {  // too small to write on
    pen.label(pose, {weight.x, kPlankThickness + plan.footing(index) + size + 0.7F * pen.height()},
              label_of(weight), palette::kText);
  } else if (weight.mass != 0.0 && !weight.on_shelf) {
    pen.write(middle_of(plan, index, pose), fitting, label_of(weight), palette::kGround,
              weight.mass < 0.0 ? Pose{} : pose);
  }
}

/// Numbers the stops that are still to come, one over another where they repeat.
void letter_path(const Pen& pen, std::span<const double> path, int pours_made, Pose pose) {
  for (int pour = pours_made; pour < std::ssize(path); ++pour) {
    const auto repeats = std::count(path.begin() + pours_made, path.begin() + pour, path[pour]);
    pen.label(pose, {path[pour], kLabelHeight + pen.height() * static_cast<float>(repeats)},
              fmt::format("#{}", pour + 1), palette::kCyan);
  }
}

}  // namespace

void engrave(gfx::Shapes& shapes, const Game& game, const Stance& stance, float grasped) {
  const Level& level = game.level();
  const Poses poses = stance.poses(level);
  const Color stop_color = glm::mix(palette::kCyan, palette::kWhite, grasped);
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    engrave_beam(shapes, level.beams[beam], poses[beam], stance.pivot_of(level, beam));
  }
  for (const auto* stops : {&level.mount.notches, &level.mount.path}) {
    for (const double stop : *stops) {
      const glm::vec2 place = poses.front().to_world({stop, 0.0});
      shapes.add(gfx::disc(place, kStopRadius * (1.0F + 0.25F * grasped), stop_color));
      shapes.add(gfx::disc(place, 0.5F * kStopRadius, palette::kGround));
    }
  }
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    const bool movable = beam == 0 && !level.mount.notches.empty();
    add_bearing(shapes, poses[beam].to_world({stance.pivot_of(level, beam), 0.0}),
                level.beams.size() > 1, movable ? stop_color : rgb(0xd5dceb));
  }
}

void letter(const ui::Canvas& canvas, const gfx::FlatView& view, const Game& game,
            const Stance& stance) {
  const Level& level = game.level();
  const Poses poses = stance.poses(level);
  const Pen pen{canvas, view};
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    const BeamPlan& plan = level.beams[beam];
    const Pose pose = poses[beam];
    const double pivot = stance.pivot_of(level, beam);
    visit_marks(plan, pivot, [&](int mark, float x) {
      if (mark != 0 && mark % kNumberEvery == 0) {
        pen.label(pose, {x, -0.8F * pen.height()}, std::to_string(std::abs(mark)), kNumberColor);
      }
    });
    for (std::size_t index = 0; index < plan.weights.size(); ++index) {
      letter_weight(pen, plan, index, pose);
    }
    if (plan.mass > 0.0) {
      const bool on_cord = (plan.hanger || level.mount.hung) && std::abs(pivot) < kBesideCord;
      pen.label(pose, {on_cord ? kBesideCord : 0.0F, kLabelHeight},
                fmt::format("beam {:.4g} g", plan.mass), palette::kText);
    }
    if (level.beams.size() > 1) {
      pen.write(pose.to_world({pivot, 0.0}), 2.0F, std::string(1, beam_letter(beam)),
                palette::kGround);
    }
  }
  letter_path(pen, level.mount.path, game.clicks(), poses.front());
}

}  // namespace poise::sand
