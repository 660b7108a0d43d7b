#include "sim/sand/floor.hpp"

#include <algorithm>
#include <cmath>

namespace poise::sand {
namespace {

/// A beam's lower outline on one side of its middle. Distances are horizontal, from there.
class Underside {
 public:
  Underside(const BeamPlan& plan, Pose pose, int side)
      : height_(pose.origin.y),
        slope_(static_cast<float>(side) * pose.sin / pose.cos),
        corner_(plan.reach() * pose.cos),
        // On the low side the lip leans out beyond the plank's corner.
        reach_(corner_ + (kPlankThickness + plan.lip(side)) *
                             std::max(0.0F, static_cast<float>(-side) * pose.sin)) {}

  [[nodiscard]] float reach() const { return reach_; }

  /// The lowest thing over the strip of floor from `nearest` to `farthest`.
  [[nodiscard]] float headroom(float nearest, float farthest) const {
    if (nearest >= reach_) {
      return kPileCeiling;
    }
    if (nearest > corner_) {
      return height_ + slope_ * corner_ - (nearest - corner_) / slope_;
    }
    return height_ + slope_ * (slope_ < 0.0F ? std::min(farthest, corner_) : nearest);
  }

 private:
  float height_;
  float slope_;
  float corner_;
  float reach_;
};

/// Calls `visit(column, limit)` with each floor column's headroom under each beam.
void visit_limits(const Grid& grid, const Level& level, const Poses& poses, auto visit) {
  const float half = 0.5F * grid.pitch;
  for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
    if (level.beams[beam].bare) {
      continue;
    }
    const Underside left(level.beams[beam], poses[beam], -1);
    const Underside right(level.beams[beam], poses[beam], 1);
    for (int column = 0; column < grid.columns; ++column) {
      const float x = grid.x_of(column) - poses[beam].origin.x;
      const Underside& underside = x < 0.0F ? left : right;
      visit(column, underside.headroom(std::abs(x) - half, std::abs(x) + half) / grid.pitch);
    }
  }
}

}  // namespace

Bed make_floor(const Level& level) {
  const auto pitch = static_cast<float>(level.column_width());
  Bed floor({.columns = columns_across(2.0F * kBoxHalfWidth, pitch), .pitch = pitch});
  if (level.mount.hung || level.mount.moves()) {
    return floor;
  }
  const glm::vec2 tip = level.mount.place + glm::vec2(level.beams.front().pivot, 0.0);
  for (int column = 0; column < floor.grid().columns; ++column) {
    const float nearest =
        std::max(0.0F, std::abs(floor.grid().x_of(column) - tip.x) - 0.5F * pitch);
    floor.set_base(column, std::max(0.0F, tip.y * (1.0F - nearest / kFulcrumHalfWidth) / pitch));
  }
  return floor;
}

void limit_floor(Bed& floor, const Level& level, const Poses& poses) {
  const std::span<float> limits = floor.edit_limits();
  std::ranges::fill(limits, kPileCeiling / floor.grid().pitch);
  visit_limits(floor.grid(), level, poses, [limits](int column, float limit) {
    limits[column] = std::min(limits[column], limit);
  });
}

bool beams_fit(const Bed& floor, const Level& level, const Poses& poses) {
  bool fits = true;
  if (floor.grains() > 0) {
    visit_limits(floor.grid(), level, poses, [&](int column, float limit) {
      fits = fits && (floor.top(column) <= limit || floor.is_empty(column));
    });
  }
  return fits;
}

int first_open_column(const Grid& floor, const BeamPlan& plan, Pose pose, int side) {
  const float reach = static_cast<float>(side) * Underside(plan, pose, side).reach();
  return floor.column_under(pose.origin.x + reach) + side;
}

}  // namespace poise::sand
