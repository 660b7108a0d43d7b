#include "sim/sand/forecast.hpp"

#include <cmath>
#include <optional>

#include "sim/sand/classic.hpp"
#include "sim/sand/tray.hpp"

namespace poise::sand {
namespace {

constexpr float kProbeStride = 0.25F;  // world units

/// An empty tray of one-gram grains whose solid ground has the shape that `tray` is taking.
Bed coarse_model_of(const Bed& tray, Pose pose) {
  const Level coarse = classic_level({});
  const BeamPlan& plan = coarse.beams.front();
  Bed model = make_tray(coarse, plan);
  for (int column = 0; column < model.grid().columns; ++column) {
    const float top = tray.claimed_top(tray.grid().column_under(model.grid().x_of(column)));
    model.set_base(column,
                   std::max(model.base(column), top * (tray.grid().pitch / model.grid().pitch)));
  }
  limit_tray(model, plan, pose);
  model.set_outlets({end_outlet(model, plan, -1), end_outlet(model, plan, 1)});
  return model;
}

/// Where a grain's arc comes down to `y`.
float x_at_height(glm::vec2 position, glm::vec2 velocity, float y) {
  const float drop = std::max(0.0F, position.y - y);
  const float final_speed = std::sqrt(velocity.y * velocity.y + 2.0F * kGravity * drop);
  return position.x + velocity.x * (final_speed + velocity.y) / kGravity;
}

/// Where something dropped straight down at `x` meets the tray, in the beam's frame.
std::optional<glm::vec2> tray_under(const Bed& tray, Pose pose, float x) {
  const Grid& grid = tray.grid();
  for (auto strides = static_cast<int>(tray.highest() * grid.pitch / kProbeStride); strides >= 0;
       --strides) {
    const float above = grid.ground + static_cast<float>(strides) * kProbeStride;
    const float along = (x + above * pose.sin) / pose.cos;
    const float surface = tray.summit(grid.column_under(along)).y;
    if ((std::abs(along) < kPlankHalfLength || surface > grid.ground) && above <= surface) {
      return glm::vec2(along, std::min(surface, above + kProbeStride));
    }
  }
  return std::nullopt;
}

}  // namespace

Torque forecast_torque(const Game& game) {
  const Box& box = game.box();
  const Level& level = game.level();
  const int grains_per_gram = level.grains_per_gram;
  Moments claimed(0.0, level.column_width(), grains_per_gram);
  box.tray().bed().weigh_claims(claimed);
  const Torque landed = dead_load(level.beams.front(), 0.0).torque + claimed.load().torque;
  const FallingGrains& falling = box.falling();
  if (falling.size() == 0) {
    return landed;
  }

  const Pose pose =
      game.rig().propped() ? box.poses().front() : Pose::at(tilt_under(level, 0, landed));
  Bed model = coarse_model_of(box.tray().bed(), pose);
  Random ties(0);
  // One grain stands for each gram.
  for (int index = grains_per_gram / 2; index < falling.size(); index += grains_per_gram) {
    const glm::vec2 position = falling.position(index);
    const glm::vec2 surface = model.summit(model.grid().column_under(position.x));
    const float x = x_at_height(position, falling.velocity(index), pose.to_world(surface).y);
    const std::optional<glm::vec2> hit = tray_under(model, pose, x);
    if (hit && box.poses().front().to_beam(position).y > 0.0F) {
      const Goal goal = model.claim(model.grid().column_under(hit->x), Material::classic, ties);
      std::ignore = model.arrive(goal, Material::classic);
    }
  }
  Moments in_the_air(0.0, kGramWidth, 1);
  model.weigh(in_the_air);
  return landed + in_the_air.load().torque;
}

}  // namespace poise::sand
