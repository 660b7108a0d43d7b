#pragma once

#include <vector>

#include "modes/tilt/board/extrusion.hpp"
#include "modes/tilt/board/stage.hpp"

namespace poise::tilt {

/// The meshes of a board: floors, pits, edges, rails and bumpers.
class BoardPicture {
 public:
  explicit BoardPicture(const Board& board);

  /// Flashes the bumper nearest to `place`.
  void flash(glm::dvec2 place);

  /// Comes after what stands on the board, which then hides floor that need not be shaded.
  void add_to(Stage& stage, float seconds);

  /// For Stage::draw.
  [[nodiscard]] float reach() const { return reach_; }

 private:
  struct FloorPart {
    Floor floor;
    gfx::Mesh mesh;
  };
  struct PaintedPart {
    gfx::Mesh mesh;
    Color color;
    float glow;
    bool casts_shadow;
  };
  struct Bumper {
    glm::dvec2 place;
    float flash = 0.0F;
  };

  void add_rails(const Board& board);
  void add_edges(const Board& board);
  void add_floor(const Board& board, Floor floor);
  void add_part(const Extrusion& shape, Color color, float glow, bool casts_shadow = false);

  gfx::Mesh bumper_;
  std::vector<FloorPart> floors_;
  std::vector<PaintedPart> parts_;
  std::vector<Bumper> bumpers_;
  glm::dvec2 corner_;
  float reach_;
};

}  // namespace poise::tilt
