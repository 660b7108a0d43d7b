#include "sim/sand/forecast.hpp"

#include <cmath>

#include "sim/sand/junction.hpp"
#include "sim/sand/solids.hpp"

namespace poise::sand {
namespace {

constexpr float kProbeStride = 0.25F;  // world units

/// An empty tray of one-gram grains whose solid ground has the shape that `tray` is taking.
Bed coarse_model_of(const Bed& tray, Pose pose) {
  Bed model = make_tray(1, {});
  for (int column = 0; column < model.grid().columns; ++column) {
    const float top = tray.claimed_top(tray.grid().column_under(model.grid().x_of(column)));
    model.place_solid(column, top * (tray.grid().grain / model.grid().grain));
  }
  limit_tray(model, pose);
  model.set_outlets({end_outlet(model, -1), end_outlet(model, 1)});
  return model;
}

/// Where a grain's arc comes down to `y`.
float x_at_height(glm::vec2 position, glm::vec2 velocity, float y) {
  const float drop = std::max(0.0F, position.y - y);
  const float final_speed = std::sqrt(velocity.y * velocity.y + 2.0F * kGravity * drop);
  return position.x + velocity.x * (final_speed + velocity.y) / kGravity;
}

}  // namespace

std::optional<glm::vec2> tray_under(const Bed& tray, Pose pose, float x) {
  const Grid& grid = tray.grid();
  for (auto strides = static_cast<int>(tray.highest() * grid.grain / kProbeStride); strides >= 0;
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

Torque forecast_torque(const Game& game) {
  const Box& box = game.box();
  const int grains_per_gram = game.level().grains_per_gram;
  const Torque landed =
      game.level().weight.torque() + torque_of(box.tray().bed().claimed_moments(), grains_per_gram);
  const FallingGrains& falling = box.falling();
  if (falling.size() == 0) {
    return landed;
  }

  const Pose pose = game.propped() ? box.pose() : Pose::at(game.tilt_under(landed));
  Bed model = coarse_model_of(box.tray().bed(), pose);
  Random ties(0);
  // One grain stands for each gram.
  for (int index = grains_per_gram / 2; index < falling.size(); index += grains_per_gram) {
    const glm::vec2 position = falling.position(index);
    const glm::vec2 surface = model.summit(model.grid().column_under(position.x));
    const float x = x_at_height(position, falling.velocity(index), pose.to_world(surface).y);
    const std::optional<glm::vec2> hit = tray_under(model, pose, x);
    if (hit && box.pose().to_beam(position).y > 0.0F) {
      std::ignore = model.arrive(model.claim(model.grid().column_under(hit->x), ties));
    }
  }
  return landed + torque_of(model.moments(), 1);
}

}  // namespace poise::sand
