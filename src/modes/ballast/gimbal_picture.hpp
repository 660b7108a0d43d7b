#pragma once

#include "modes/tilt/board/stage.hpp"
#include "sim/ballast/level.hpp"

namespace poise::ballast {

/// The frame that a board hangs in, which turns on two posts, and the marks of the two axes.
class GimbalPicture {
 public:
  explicit GimbalPicture(const Level& level);

  void add_to(tilt::Stage& stage, const tilt::Platform& platform) const;

 private:
  const Level& level_;
  gfx::Mesh frame_;
  gfx::Mesh posts_;
  gfx::Mesh axes_;
};

}  // namespace poise::ballast
