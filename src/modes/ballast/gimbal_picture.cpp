#include "modes/ballast/gimbal_picture.hpp"

#include <glm/matrix.hpp>

#include "modes/ballast/layout.hpp"
#include "modes/tilt/board/extrusion.hpp"

namespace poise::ballast {
namespace {

using tilt::Extrusion;
using tilt::kThickness;

constexpr double kBarRadius = 3.0;
constexpr double kPinRadius = 2.5;
constexpr double kBearingRadius = 6.0;
constexpr double kPostRadius = 7.0;
constexpr double kPostOffset = 13.0;  // beyond the frame
constexpr double kPostLength = 420.0;
constexpr double kMarkWidth = 1.4;
constexpr double kMarkLength = 22.0;
constexpr double kMarkHeight = 0.3;
constexpr float kPivotRadius = 9.0F;

constexpr Color kSteel = rgb(0x6f7fa3);
constexpr Color kPivotViolet = rgb(0xd29bff);

void add_bar(Extrusion& shape, const tilt::Solid& bar, double bottom, double top) {
  shape.add_sides(bar, bottom, top);
  shape.add_top(bar, top);
}

/// With the pins that carry the board, which reach in under it to the pivot.
gfx::Mesh frame_of(const Level& level) {
  const glm::dvec2 half = level.board.half_size() + kFrameMargin - kBarRadius;
  Extrusion shape;
  glm::dvec2 corner{1.0, 1.0};
  for (int side = 0; side < 4; ++side, corner = tilt::turned_right(corner)) {
    add_bar(shape, {{half * corner, half * tilt::turned_right(corner)}, kBarRadius},
            -kThickness - kBarRadius, -0.5 * kThickness);
  }
  const tilt::Segment axle{{level.pivot.x, -half.y}, {level.pivot.x, half.y}};
  add_bar(shape, {axle, kPinRadius}, -kThickness - 2.0 * kPinRadius, -kThickness);
  for (const glm::dvec2 end : {axle.from, axle.to}) {
    add_bar(shape, {{end, end}, kBearingRadius}, -kThickness - kBearingRadius, -kBarRadius);
  }
  return shape.mesh();
}

gfx::Mesh posts_of(const Level& level) {
  Extrusion shape;
  for (const double side : {-1.0, 1.0}) {
    const glm::dvec2 frame{side * (level.board.half_size().x + kFrameMargin), level.pivot.y};
    const glm::dvec2 post = frame + glm::dvec2(side * kPostOffset, 0.0);
    add_bar(shape, {{post, post}, kPostRadius}, -kPostLength, 0.0);
    add_bar(shape, {{frame, post}, kPinRadius}, -kThickness, -0.5 * kThickness);
  }
  return shape.mesh();
}

gfx::Mesh axes_of(const Level& level) {
  Extrusion shape;
  for (const glm::dvec2 way : tilt::kFourWays) {
    const glm::dvec2 from = level.pivot - 0.5 * kMarkWidth * tilt::turned_right(way);
    shape.add_strip({from, from + kMarkLength * way}, kMarkWidth, kMarkHeight);
  }
  return shape.mesh();
}

}  // namespace

GimbalPicture::GimbalPicture(const Level& level)
    : level_(level), frame_(frame_of(level)), posts_(posts_of(level)), axes_(axes_of(level)) {}

void GimbalPicture::add_to(tilt::Stage& stage, const tilt::Platform& platform) const {
  // A Stage takes everything in the board's axes.
  const glm::mat4 to_board = glm::inverse(board_to_world(level_, platform));
  const glm::mat4 frame_to_world = board_to_world(level_, {{0.0, platform.slope.y}});
  stage.add_painted(frame_, to_board * frame_to_world, kSteel, 0.2F);
  stage.add_painted(posts_, to_board, palette::kSlate, 0.1F);
  if (!tilt::is_level(level_.board.floor_at(level_.pivot))) {
    return;  // nothing to mark it on
  }
  stage.add_painted(axes_, tilt::placed({}), kPivotViolet, 0.8F);
  stage.add_ring(tilt::above(level_.pivot, kMarkHeight), kPivotRadius, kPivotViolet, 0.8F);
}

}  // namespace poise::ballast
