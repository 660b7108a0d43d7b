#include "modes/tilt/board/preview.hpp"

#include "modes/tilt/board/stage.hpp"

namespace poise::tilt {
namespace {

Color color_of(Floor floor) {
  switch (floor) {
    case Floor::plain:
      return rgb(0x33466e);
    case Floor::ice:
      return rgb(0x8fbfdc);
    case Floor::felt:
      return rgb(0x247550);
    case Floor::sieve:
      return rgb(0x55627d);
    case Floor::pit:
      return palette::kBlack;
    default:
      return rgb(0x7a5430);
  }
}

}  // namespace

Preview::Preview(const ui::Canvas& canvas, Rect area, const Board& board)
    : canvas_(canvas),
      centre_(area.centre()),
      scale_(0.5 * double{area.fit(board.half_size()).width()} / board.half_size().x) {
  std::vector<glm::vec2> corners;
  for (const Patch& patch : board.patches()) {
    corners.resize(patch.corners.size());
    std::ranges::transform(patch.corners, corners.begin(),
                           [this](glm::dvec2 corner) { return at(corner); });
    canvas.polygon(corners, color_of(patch.floor));
  }
  for (const Segment& edge : board.edges()) {
    line(edge, 0.0, faded(palette::kViolet, 0.8F));
  }
  for (const Solid& solid : board.solids()) {
    if (solid.axis.from == solid.axis.to) {
      disc(solid.axis.from, solid.radius, solid.kick > 0.0 ? kHazardOrange : palette::kCyan);
    } else {
      line(solid.axis, 2.0 * solid.radius, palette::kCyan);
    }
  }
  for (const glm::dvec2 place : board.places_of(symbol::kCoin)) {
    disc(place, 0.8 * kCoinRadius, kCoinGold);
  }
  for (const glm::dvec2 place : board.places_of(symbol::kGoal)) {
    ring(place, 0.8 * kGoalRadius, palette::kGreen);
  }
  for (const glm::dvec2 place : board.places_of(symbol::kStart)) {
    disc(place, kBallRadius, palette::kWhite);
  }
}

float Preview::length(double length) const {
  return std::max(static_cast<float>(length * scale_), 1.0F);
}

void Preview::disc(glm::dvec2 place, double radius, Color color) const {
  canvas_.disc(at(place), length(radius), color);
}

void Preview::ring(glm::dvec2 place, double radius, Color color) const {
  canvas_.ring(at(place), length(radius), length(0.45 * radius), color);
}

void Preview::line(const Segment& line, double width, Color color) const {
  canvas_.line(at(line.from), at(line.to), length(width), color);
}

}  // namespace poise::tilt
