#pragma once

#include <string>
#include <vector>

#include "gfx/shapes.hpp"
#include "sim/sand/stance.hpp"

// A level's furniture as flat shapes, for the playfield and for its preview.
namespace poise::sand {

inline constexpr Color kBalloonColor = rgb(0xff6b8b);

struct Parts {
  std::vector<gfx::Shape> behind;  ///< the sand: cords, rods and whatever else it passes
  std::vector<gfx::Shape> stand;   ///< a solid fulcrum, which the dial is mounted on
  std::vector<gfx::Shape> solid;
};

Parts parts_of(const Level& level, const Stance& stance);

/// A shape in a beam's frame, put into the box.
gfx::Shape on_beam(gfx::Shape shape, Pose pose);

/// The spout, or a chute, with a rim of `color`.
std::array<gfx::Shape, 2> funnel(float x, float half_width, Color color);

/// Where a weight or a balloon is in the box, how large it is drawn, and what is written on it.
glm::vec2 middle_of(const BeamPlan& plan, std::size_t weight, Pose pose);
float size_of(const Weight& weight);
std::string label_of(const Weight& weight);

}  // namespace poise::sand
