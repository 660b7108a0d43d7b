#include "sim/sand/solids.hpp"

#include <cmath>

namespace poise::sand {
namespace {

// How far the tray can reach past a lip, to fill the wedge between it and a pile on the floor.
constexpr float kLongestLedge = 10.0F;

int columns_within(float half_width, float grain) {
  return static_cast<int>(2.0F * half_width / grain);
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

}  // namespace

Bed make_tray(int grains_per_gram, const Weight& weight) {
  const auto grain = static_cast<float>(grain_width(grains_per_gram));
  const int beyond_plank = columns_within(0.5F * (kLipWidth + kLongestLedge), grain);
  Bed tray({.columns = columns_within(kPlankHalfLength, grain) + 2 * beyond_plank,
            .grain = grain,
            .ground = kPlankThickness});

  for (int column = 0; column < tray.grid().columns; ++column) {
    const auto overlaps = [&, x = tray.grid().x_of(column)](double centre, float width) {
      return std::abs(x - static_cast<float>(centre)) < 0.5F * (width + grain);
    };
    constexpr float kLipCentre = kPlankHalfLength + 0.5F * kLipWidth;
    const bool on_plank =
        column >= last_plank_column(tray.grid(), -1) && column <= last_plank_column(tray.grid(), 1);
    if (!on_plank && (overlaps(-kLipCentre, kLipWidth) || overlaps(kLipCentre, kLipWidth))) {
      tray.place_solid(column, std::round(kLipHeight / grain));
    }
    if (overlaps(weight.x, weight.side())) {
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
    const bool in_thin_air = std::abs(x) > kPlankHalfLength && tray.top(column) == 0.0F;
    limits[column] =
        in_thin_air ? 0.0F : (std::min(to_ceiling, to_wall) - grid.ground) / grid.grain;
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

int first_open_column(const Grid& floor, Pose pose, int side) {
  return floor.column_under(static_cast<float>(side) * Underside(pose, side).reach()) + side;
}

int last_plank_column(const Grid& tray, int side) {
  const int beyond = (tray.columns - columns_within(kPlankHalfLength, tray.grain)) / 2;
  return side < 0 ? beyond : tray.last() - beyond;
}

}  // namespace poise::sand
