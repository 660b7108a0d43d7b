#include "sim/sand/solids.hpp"

#include <cmath>

namespace poise::sand {
namespace {

constexpr float kBeamEndHeight = kPlankThickness + kLipHeight;
constexpr float kCrossingDrop = 2.0F;  // grains; sand crosses a lip only to somewhere lower
constexpr float kSpillingRoom = 2.0F;  // any nearer, and the wall throws spilled grains back

float lip_height_in_grains(const Grid& tray) { return std::round(kLipHeight / tray.grain); }

int columns_within(float half_width, float grain) {
  return static_cast<int>(2.0F * half_width / grain);
}

/// How many columns at each end of the tray stand on the lip.
int lip_columns(const Grid& tray) {
  return (tray.columns - columns_within(kPlankHalfLength, tray.grain)) / 2;
}

/// The beam's lower outline on one side of the pivot. Distances are horizontal, from the pivot.
class Underside {
 public:
  Underside(Pose pose, int side)
      : slope_(static_cast<float>(side) * pose.sin / pose.cos),
        corner_(kBeamHalfLength * pose.cos),
        // On the low side the lip leans out beyond the plank's corner.
        reach_(corner_ + kBeamEndHeight * std::max(0.0F, static_cast<float>(-side) * pose.sin)) {}

  [[nodiscard]] float reach() const { return reach_; }

  /// The lowest thing over the strip of floor from `near` to `far`.
  [[nodiscard]] float headroom(float near, float far) const {
    if (near >= reach_) {
      return kPileCeiling;
    }
    if (near > corner_) {
      return kPivotHeight + slope_ * corner_ - (near - corner_) / slope_;
    }
    return kPivotHeight + slope_ * (slope_ < 0.0F ? std::min(far, corner_) : near);
  }

 private:
  float slope_;
  float corner_;
  float reach_;
};

/// Calls `visit(column, limit)` with each floor column's headroom in grains.
void visit_floor_limits(const Grid& grid, Pose pose, auto visit) {
  const Underside left(pose, -1);
  const Underside right(pose, 1);
  const float half = 0.5F * grid.grain;
  for (int column = 0; column < grid.columns; ++column) {
    const float x = grid.x_of(column);
    const Underside& underside = x < 0.0F ? left : right;
    visit(column, underside.headroom(std::abs(x) - half, std::abs(x) + half) / grid.grain);
  }
}

/// The innermost floor column on `side` that lies open to the sky.
int first_open_column(const Grid& floor, Pose pose, int side) {
  return floor.column_under(static_cast<float>(side) * Underside(pose, side).reach()) + side;
}

/// By how many grains `point` is above the bed's surface.
float clearance(const Bed& bed, glm::vec2 point) {
  const glm::vec2 cell = bed.grid().to_cell(point);
  return cell.y - bed.top(bed.grid().column_at(cell.x));
}

}  // namespace

Bed make_tray(int grains_per_gram, const Weight& weight) {
  const auto grain = static_cast<float>(grain_width(grains_per_gram));
  const int on_plank = columns_within(kPlankHalfLength, grain);
  const auto on_each_lip = static_cast<int>(std::max(1.0F, std::floor(kLipWidth / grain)));
  Bed tray({.columns = on_plank + 2 * on_each_lip, .grain = grain, .ground = kPlankThickness});

  for (int column = 0; column < tray.grid().columns; ++column) {
    if (column < on_each_lip || column >= on_each_lip + on_plank) {
      tray.place_solid(column, lip_height_in_grains(tray.grid()));
    }
    const float from_iron = std::abs(tray.grid().x_of(column) - static_cast<float>(weight.x));
    if (from_iron < 0.5F * (weight.side() + grain)) {
      tray.place_solid(column, weight.side() / grain);
    }
  }
  return tray;
}

Bed make_floor(int grains_per_gram) {
  const auto grain = static_cast<float>(grain_width(grains_per_gram));
  Bed floor({.columns = columns_within(kBoxHalfWidth, grain), .grain = grain});
  for (int column = 0; column < floor.grid().columns; ++column) {
    const float near = std::max(0.0F, std::abs(floor.grid().x_of(column)) - 0.5F * grain);
    floor.place_solid(column, kPivotHeight * (1.0F - near / kFulcrumHalfWidth) / grain);
  }
  return floor;
}

void limit_tray(Bed& tray, Pose pose) {
  const Grid grid = tray.grid();
  const std::span<float> limits = tray.edit_limits();
  const float wall = kBoxHalfWidth - grid.grain;
  const float toward_wall = pose.sin < 0.0F ? pose.cos : -pose.cos;  // the way the columns lean
  const float lean = std::max(std::abs(pose.sin), 1e-3F);            // upright ones meet no wall
  for (int column = 0; column < grid.columns; ++column) {
    const float x = grid.x_of(column);
    const float to_ceiling = (kPileCeiling - kPivotHeight - x * pose.sin) / pose.cos;
    const float to_wall = (wall - x * toward_wall) / lean;
    limits[column] = (std::min(to_ceiling, to_wall) - grid.ground) / grid.grain;
  }
}

void limit_floor(Bed& floor, Pose pose) {
  visit_floor_limits(floor.grid(), pose, [limits = floor.edit_limits()](int column, float limit) {
    limits[column] = limit;
  });
}

bool beam_fits(const Bed& floor, Pose pose) {
  bool fits = true;
  if (floor.grains() > 0) {
    visit_floor_limits(floor.grid(), pose, [&](int column, float limit) {
      fits = fits && (floor.top(column) <= limit || floor.count(column) == 0);
    });
  }
  return fits;
}

Outlet lip_outlet(const Grid& tray, int side) {
  const int mouth = side < 0 ? 0 : tray.last();
  return {.open = true,
          .gate = mouth - side * lip_columns(tray),
          .mouth = mouth,
          .sill = lip_height_in_grains(tray)};
}

void join_beds(Bed& tray, Bed& floor, Pose pose) {
  std::array<Outlet, 2> outward;
  std::array<Outlet, 2> inward;
  for (const int side : {-1, 1}) {
    const int edge = first_open_column(floor.grid(), pose, side);
    const bool buried =
        !floor.has_room(edge) || clearance(tray, pose.to_beam(floor.summit(edge))) > kCrossingDrop;

    Outlet lip = lip_outlet(tray.grid(), side);
    glm::vec2 brink = pose.to_world(tray.summit(lip.mouth));
    const float edge_x = floor.grid().x_of(edge);
    brink.x = std::abs(brink.x) > std::abs(edge_x) ? brink.x : edge_x;
    lip.open = !buried && std::abs(brink.x) < kBoxHalfWidth - kSpillingRoom &&
               clearance(floor, brink) > kCrossingDrop;

    outward[side < 0 ? 0 : 1] = lip;
    inward[side < 0 ? 0 : 1] = {.open = buried, .gate = edge, .mouth = edge};
  }
  tray.set_outlets(outward);
  floor.set_outlets(inward);
}

}  // namespace poise::sand
