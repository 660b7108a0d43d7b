#pragma once

#include <cstdint>
#include <vector>

#include "gfx/flat_view.hpp"
#include "gfx/programs.hpp"
#include "gfx/vertex_buffer.hpp"
#include "sim/sand/game.hpp"

namespace poise::sand {

/// Every grain as a point sprite, in one VBO and one draw call.
///
/// The VBO holds the resting grains in the order they settled, then the moving ones. A resting
/// grain is uploaded once, as its column and height; the vertex shader turns it with its beam, and
/// hides it if its column has since become shorter. If another material then fills its place, the
/// column is uploaded again as a new edition. So a frame uploads little more than what moved.
class GrainSprites {
 public:
  GrainSprites();

  /// `poses` and `blend` place the picture between the game's last two steps.
  void draw(const Game& game, const gfx::FlatView& view, gfx::Programs& programs,
            const Poses& poses, float blend);

  /// The size of the VBO for a level.
  static std::size_t buffer_bytes(const Level& level) {
    return capacity_for(level) * sizeof(Sprite);
  }

 private:
  /// As grain.vert describes.
  struct Sprite {
    std::int16_t x;
    std::int16_t y;
    std::int16_t kind;
    std::int16_t extra;
  };

  /// What the VBO holds of one column, hidden grains included.
  struct Uploaded {
    std::vector<Layer> layers;  // from the bottom up
    int edition = 0;
  };

  static std::size_t capacity_for(const Level& level);

  void fit_buffers(const Game& game, std::span<const Bed* const> beds);
  void add_resting(std::span<const Bed* const> beds);
  void add_column(const Bed& bed, int place, int column, Uploaded& uploaded);
  void upload_columns(std::span<const Bed* const> beds);
  void add_moving(const Game& game, const Poses& poses, float blend);
  void add(Sprite sprite);
  void flush();

  gfx::VertexBuffer<Sprite> sprites_;
  gfx::Buffer column_buffer_;
  gfx::Texture column_texture_;
  float largest_point_;

  std::size_t capacity_ = 0;
  std::size_t resting_ = 0;  // sprites at the front of the VBO, hidden ones included
  std::size_t written_ = 0;
  std::vector<Sprite> staged_;
  std::vector<glm::vec4> columns_;  // of each tray and then the floor, as the shader has them
  std::vector<Uploaded> uploaded_;
  std::vector<Layer> layers_;  // scratch
};

}  // namespace poise::sand
