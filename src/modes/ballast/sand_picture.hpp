#pragma once

#include <vector>

#include "modes/tilt/board/stage.hpp"
#include "sim/ballast/game.hpp"

namespace poise::ballast {

/// Every grain that can be seen is a point sprite. A mesh under those that lie on the board stands
/// for the buried ones, and casts the piles' shadows.
class SandPicture {
 public:
  /// After each step: grains that have left the board fall on out of sight.
  void notice(const Game& game);

  void add_to(tilt::Stage& stage, const Game& game, float blend);
  void draw(const gfx::Viewport& viewport) { grains_.flush(viewport); }

  /// From a place on the board to the spout's mouth: against gravity, and clear of any pile.
  static glm::vec3 up_to_spout(const Game& game, glm::dvec2 place);

 private:
  struct Leaver {
    glm::vec3 position;  // on the board
    float brightness;
    int age = 0;  // steps
  };

  void add_grain(const tilt::Stage& stage, glm::vec3 position, float brightness,
                 float opacity = 1.0F);
  void add_bin(const tilt::Stage& stage, const Game& game, int bin);

  gfx::Sprites grains_ = gfx::Sprites::grains();
  std::vector<gfx::Mesh::Vertex> triangles_;
  gfx::Mesh piles_{triangles_};
  std::vector<Leaver> leavers_;
  Random scatter_{0};
};

}  // namespace poise::ballast
