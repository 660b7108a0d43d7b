#include "sim/sand/tray.hpp"

#include <algorithm>
#include <cmath>

namespace poise::sand {
namespace {

// How far the tray can reach past a lip, to fill the wedge between it and a pile on the floor.
constexpr float kLongestLedge = 10.0F;

bool overlaps(const Grid& grid, int column, double centre, float width) {
  return std::abs(grid.x_of(column) - static_cast<float>(centre)) < 0.5F * (width + grid.pitch);
}

bool in_any(const std::vector<Stretch>& stretches, float x) {
  return std::ranges::any_of(stretches, [x](Stretch stretch) { return stretch.contains(x); });
}

}  // namespace

Bed make_tray(const Level& level, const BeamPlan& plan) {
  const auto pitch = static_cast<float>(level.column_width());
  const float spare = level.floods() ? kLongestLedge : 2.0F * pitch;
  const int beyond_plank = columns_across(kLipWidth + spare, pitch);
  Bed tray({.columns = columns_across(2.0F * plan.half_length, pitch) + 2 * beyond_plank,
            .pitch = pitch,
            .ground = kPlankThickness});
  const Grid& grid = tray.grid();
  for (int column = 0; column < grid.columns; ++column) {
    const float x = grid.x_of(column);
    const int side = x < 0.0F ? -1 : 1;
    if ((column - last_plank_column(grid, plan, side)) * side > 0) {
      const float lip_x = static_cast<float>(side) * (plan.half_length + 0.5F * kLipWidth);
      const bool on_lip = overlaps(grid, column, lip_x, kLipWidth);
      tray.set_base(column, on_lip ? std::round(plan.lip(side) / pitch) : 0.0F);
    } else if (in_any(plan.gaps, x)) {
      tray.set_ground(column, Bed::Ground::hole);
    } else if (in_any(plan.polished, x)) {
      tray.set_ground(column, Bed::Ground::polished);
    }
  }
  furnish_tray(tray, plan);
  tray.set_outlets({end_outlet(tray, plan, -1), end_outlet(tray, plan, 1)});
  return tray;
}

void furnish_tray(Bed& tray, const BeamPlan& plan) {
  const Grid& grid = tray.grid();
  std::vector<float> heights(grid.columns);
  const auto stand = [&](double centre, float width, float height) {
    for (int column = 0; column < grid.columns; ++column) {
      if (overlaps(grid, column, centre, width)) {
        heights[column] = std::max(heights[column], height);
      }
    }
  };
  for (const Divider& divider : plan.dividers) {
    stand(divider.x, kDividerWidth, divider.height);
  }
  for (std::size_t index = 0; index < plan.weights.size(); ++index) {
    if (const Weight& weight = plan.weights[index]; weight.is_solid()) {
      stand(weight.x, weight.side(), plan.footing(index) + weight.side());
    }
  }
  for (int column = last_plank_column(grid, plan, -1); column <= last_plank_column(grid, plan, 1);
       ++column) {
    // A grain rolls into a hole as far as the plank's underside, and falls from there.
    tray.set_base(column, (tray.is_hole(column) ? -kPlankThickness : heights[column]) / grid.pitch);
  }
}

void limit_tray(Bed& tray, const BeamPlan& plan, Pose pose) {
  tray.set_slope(pose.sin / pose.cos);
  const Grid grid = tray.grid();
  const std::span<float> limits = tray.edit_limits();
  const float toward_wall = pose.sin < 0.0F ? 1.0F : -1.0F;  // the way the columns lean
  const float wall = kBoxHalfWidth - grid.pitch - toward_wall * pose.origin.x;
  const float lean = std::max(std::abs(pose.sin), 1e-3F);  // upright ones meet no wall
  const float half_length = plan.half_length;
  for (int column = 0; column < grid.columns; ++column) {
    const float x = grid.x_of(column);
    const float to_ceiling = (kPileCeiling - pose.origin.y - x * pose.sin) / pose.cos;
    const float to_wall = (wall - x * (toward_wall * pose.cos)) / lean;
    const bool in_thin_air = std::abs(x) > half_length && tray.top(column) == 0.0F;
    limits[column] =
        in_thin_air ? 0.0F : (std::min(to_ceiling, to_wall) - grid.ground) / grid.pitch;
  }
}

void limit_tray_under(Bed& tray, Pose pose, glm::vec2 from, glm::vec2 to) {
  const Grid grid = tray.grid();
  const std::span<float> limits = tray.edit_limits();
  const glm::vec2 start = grid.to_cell(pose.to_beam(from));
  const glm::vec2 end = grid.to_cell(pose.to_beam(to));
  const int last = grid.column_at(std::max(start.x, end.x));
  for (int column = grid.column_at(std::min(start.x, end.x)) + 1; column < last; ++column) {
    const float share = (static_cast<float>(column) - start.x) / (end.x - start.x);
    if (const float height = start.y + share * (end.y - start.y); height > 0.0F) {
      limits[column] = std::min(limits[column], height);
    }
  }
}

int last_plank_column(const Grid& tray, const BeamPlan& plan, int side) {
  const int beyond = (tray.columns - columns_across(2.0F * plan.half_length, tray.pitch)) / 2;
  return side < 0 ? beyond : tray.last() - beyond;
}

Outlet end_outlet(const Bed& tray, const BeamPlan& plan, int side) {
  const int gate = last_plank_column(tray.grid(), plan, side);
  int mouth = gate;  // the outermost column with anything under it
  while (mouth > 0 && mouth < tray.grid().last() && tray.top(mouth + side) > 0.0F) {
    mouth += side;
  }
  return {.open = true, .gate = gate, .mouth = mouth, .sill = tray.claimed_top(mouth)};
}

glm::vec2 tray_ends(const Bed& tray, const BeamPlan& plan) {
  return {std::min(-plan.reach(), tray.grid().x_of(end_outlet(tray, plan, -1).mouth)),
          std::max(plan.reach(), tray.grid().x_of(end_outlet(tray, plan, 1).mouth))};
}

}  // namespace poise::sand
