#include "modes/tilt/board/board_picture.hpp"

#include "core/ease.hpp"
#include "sim/tilt/board/outline.hpp"

namespace poise::tilt {
namespace {

constexpr double kRailHeight = 11.0;
constexpr double kPostHeight = 13.5;
constexpr double kPostRadius = 4.2;
constexpr double kBumperRingHeight = 1.65 * kBumperRadius;
constexpr double kRimWidth = 1.8;
constexpr double kTrimWidth = 1.0;
constexpr double kOverlap = 0.05;  // patches grow by this, so that no crack shows between them

constexpr Color kRailSide = rgb(0x1673a6);
constexpr Color kBoardSide = rgb(0x48238a);
constexpr Color kPitBottom = rgb(0x141a2b);
constexpr Color kTrim = rgb(0x7083ab);

constexpr float kFlashSeconds = 0.12F;
constexpr int kBeltPeriod = 24;  // steps, in which a belt moves by a whole number of chevrons

// Of radius 1: a waist under a domed cap.
constexpr std::array<glm::vec2, 6> kBumperOutline{
    {{1, 0}, {0.78F, 0.5F}, {1, 0.9F}, {1, 1.15F}, {0.6F, 1.45F}, {0, 1.5F}}};

std::string_view material_of(Floor floor) {
  switch (floor) {
    case Floor::plain:
      return "floor_plain.frag";
    case Floor::ice:
      return "floor_ice.frag";
    case Floor::felt:
      return "floor_felt.frag";
    case Floor::sieve:
      return "floor_sieve.frag";
    default:
      return "floor_belt.frag";
  }
}

}  // namespace

BoardPicture::BoardPicture(const Board& board)
    : bumper_(gfx::Mesh::turned(kBumperOutline, 18)),
      corner_(-board.half_size()),
      reach_(static_cast<float>(glm::length(board.half_size()) + kBallRadius)) {
  for (const glm::dvec2 place : board.places_of(symbol::kBumper)) {
    bumpers_.push_back({place});
  }
  add_rails(board);
  add_edges(board);
  for (const Floor floor : kLevelFloors) {
    add_floor(board, floor);
  }
}

/// A post stands at each end, and hides the joint.
void BoardPicture::add_rails(const Board& board) {
  Extrusion tops;
  Extrusion sides;
  std::vector<glm::dvec2> posts;
  for (const Solid& solid : board.solids()) {
    if (solid.kick > 0.0) {
      continue;
    }
    for (const glm::dvec2 end : {solid.axis.from, solid.axis.to}) {
      if (std::ranges::find(posts, end) == posts.end()) {
        posts.push_back(end);
        const Solid post{{end, end}, std::max(solid.radius, kPostRadius)};
        tops.add_top(post, kPostHeight);
        sides.add_sides(post, 0.0, kPostHeight);
      }
    }
    if (solid.axis.from != solid.axis.to) {
      const glm::dvec2 aside = solid.radius * turned_right(solid.axis.direction());
      const Segment left{solid.axis.from - aside, solid.axis.to - aside};
      const Segment right{solid.axis.to + aside, solid.axis.from + aside};
      tops.add_strip(left, 2.0 * solid.radius, kRailHeight);
      sides.add_underside(std::array{left.from, left.to, right.from, right.to}, 0.0);
      sides.add_side(left, 0.0, kRailHeight);
      sides.add_side(right, 0.0, kRailHeight);
    }
  }
  add_part(tops, palette::kCyan, 0.75F);
  add_part(sides, kRailSide, 0.35F, true);
}

void BoardPicture::add_edges(const Board& board) {
  Extrusion rims;
  Extrusion sides;
  for (const Segment& edge : board.edges()) {
    sides.add_side(edge, -kThickness, 0.0);
    if (!board.rail_along(edge)) {
      rims.add_strip(edge, kRimWidth, 0.0);
    }
  }
  add_part(rims, glm::mix(palette::kViolet, palette::kWhite, 0.25F), 0.9F);
  add_part(sides, kBoardSide, 0.6F);

  Extrusion trims;
  for (const Segment& seam : borders(board, [](Floor inside, Floor outside) {
         return is_level(inside) && is_level(outside) && inside < outside;
       })) {
    trims.add_strip(seam, kTrimWidth, 0.0);
  }
  add_part(trims, kTrim, 0.0F);

  Extrusion pits;
  for (const Patch& patch : board.patches()) {
    if (patch.floor == Floor::pit) {
      pits.add_top(patch.corners, -kPitDepth);
    }
  }
  add_part(pits, kPitBottom, 0.0F);
}

void BoardPicture::add_part(const Extrusion& shape, Color color, float glow, bool casts_shadow) {
  if (!shape.empty()) {
    parts_.push_back({shape.mesh(), color, glow, casts_shadow});
  }
}

/// Its mesh starts at the board's corner, so that its pattern lines up with the cells.
void BoardPicture::add_floor(const Board& board, Floor floor) {
  Extrusion shape;
  for (Patch patch : board.patches()) {
    const glm::dvec2 inside = 0.5 * (patch.corners[0] + patch.corners[2]);
    for (glm::dvec2& corner : patch.corners) {
      corner += kOverlap * glm::normalize(corner - inside) - corner_;
    }
    if (patch.floor == floor) {
      shape.add_top(patch.corners, 0.0);
    }
  }
  if (!shape.empty()) {
    floors_.push_back({floor, shape.mesh()});
  }
}

void BoardPicture::flash(glm::dvec2 place) {
  const auto nearest = std::ranges::min_element(
      bumpers_, {}, [place](const Bumper& bumper) { return glm::distance(bumper.place, place); });
  if (nearest != bumpers_.end()) {
    nearest->flash = 1.0F;
  }
}

void BoardPicture::add_to(Stage& stage, float seconds) {
  constexpr auto kRadius = static_cast<float>(kBumperRadius);
  for (auto& [place, flash] : bumpers_) {
    ease(flash, 0.0F, seconds, kFlashSeconds);
    stage.add_painted(bumper_, placed(above(place), kRadius * (1.0F + 0.2F * flash)),
                      glm::mix(kHazardOrange, palette::kWhite, flash), 0.25F + 0.7F * flash, true);
    stage.add_ring(above(place, kBumperRingHeight), 0.62F * kRadius, palette::kWhite, 0.9F);
  }
  for (const PaintedPart& part : parts_) {
    stage.add_painted(part.mesh, placed({}), part.color, part.glow, part.casts_shadow);
  }
  for (const FloorPart& part : floors_) {
    const glm::vec2 velocity = surface_of(part.floor).velocity;
    const float run =
        glm::length(velocity) * kBeltPeriod * kStepSecondsF * stage.cycle(kBeltPeriod);
    stage.add({.mesh = &part.mesh,
               .material = material_of(part.floor),
               .to_world = placed(above(corner_)),
               .color = {glm::sign(velocity), run, 0.0F},  // see floor_belt.frag
               .shadows = gfx::Shadows::takes,
               .underlay = true});
  }
}

}  // namespace poise::tilt
