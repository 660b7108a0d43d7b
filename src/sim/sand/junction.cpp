#include "sim/sand/junction.hpp"

#include <cmath>

#include "sim/sand/floor.hpp"

namespace poise::sand {
namespace {

constexpr float kCrossingDrop = 2.0F;  // columns; sand crosses only to somewhere lower
constexpr float kSpillingRoom = 2.0F;  // any nearer, and the wall throws spilled grains back

// A ledge's base rises a little less steeply than an upright face does as seen from a beam at full
// tilt, and starts a few columns out, so it always lies just within the pile that it stands for.
constexpr float kLedgeSlope = 2.8F;
constexpr float kLedgeOverlap = 3.0F;

// Heights here count claimed places as filled. Judged by what has arrived, an outlet would open
// late, and a second's worth of sand would pile up against it.
glm::vec2 claimed_summit(const Bed& bed, int column) {
  return bed.grid().to_point({column, bed.claimed_top(column)});
}

/// By how many column widths `point` is above the bed's surface.
float clearance(const Bed& bed, glm::vec2 point) {
  const glm::vec2 cell = bed.grid().to_cell(point);
  return cell.y - bed.claimed_top(bed.grid().column_at(cell.x));
}

/// A raised end leans away from the upright face of a pile that buries it. The tray grows out along
/// that face, up to its `crest`, so that sand fills the wedge between them.
void extend_ledge(Bed& tray, const BeamPlan& plan, Pose pose, int side, glm::vec2 crest) {
  const Grid& grid = tray.grid();
  const int end = end_outlet(tray, plan, side).mouth;
  const int wanted = grid.column_under(crest.x);
  for (int column = end + side; (wanted - column) * side >= 0; column += side) {
    const float past_lip = (std::abs(grid.x_of(column)) - plan.reach()) / grid.pitch;
    tray.set_base(column, std::max(kLedgeSlope * (past_lip - kLedgeOverlap), 1.0F));
  }
  if ((wanted - end) * side > 0) {
    limit_tray(tray, plan, pose);
  }
}

}  // namespace

void join_beds(Bed& tray, Bed& floor, const BeamPlan& plan, Pose pose) {
  std::array<Outlet, 2> outward;
  std::array<Outlet, 2> inward;
  for (const int side : {-1, 1}) {
    const int edge = first_open_column(floor.grid(), plan, pose, side);
    const glm::vec2 crest = pose.to_beam(claimed_summit(floor, edge));
    const bool over_lip = crest.y >= kPlankThickness + plan.lip(side);
    if (over_lip) {
      extend_ledge(tray, plan, pose, side, crest);
    }
    const bool buried =
        !floor.has_room(edge) || (over_lip && clearance(tray, crest) > kCrossingDrop);

    Outlet end = end_outlet(tray, plan, side);
    glm::vec2 brink = pose.to_world(claimed_summit(tray, end.mouth));
    const float edge_x = floor.grid().x_of(edge);
    brink.x = std::abs(brink.x) > std::abs(edge_x) ? brink.x : edge_x;
    end.open = !buried && std::abs(brink.x) < kBoxHalfWidth - kSpillingRoom &&
               clearance(floor, brink) > kCrossingDrop;

    outward[side < 0 ? 0 : 1] = end;
    inward[side < 0 ? 0 : 1] = {.open = buried, .gate = edge, .mouth = edge};
  }
  tray.set_outlets(outward);
  floor.set_outlets(inward);
}

}  // namespace poise::sand
