#pragma once

#include <cstdint>
#include <vector>

#include "gfx/flat_view.hpp"
#include "gfx/program.hpp"
#include "gfx/vertex_buffer.hpp"
#include "sim/sand/game.hpp"

namespace poise::sand {

/// Every grain as a point sprite, in one VBO and one draw call.
///
/// The VBO holds the resting grains in the order they settled, then the moving ones. A resting
/// grain is uploaded once, as its column and height; the vertex shader turns it with the beam, and
/// hides it if its column has since become shorter. So a frame uploads only what moved.
class GrainSprites {
 public:
  GrainSprites();

  /// `pose` and `blend` place the picture between the game's last two steps.
  void draw(const Game& game, const gfx::FlatView& view, Pose pose, float blend);

  /// The size of the VBO for a level.
  static std::size_t buffer_bytes(const Level& level) {
    return capacity_for(level) * sizeof(Sprite);
  }

 private:
  // NOLINTNEXTLINE(performance-enum-size): it is a field of the vertex, as in grain.vert
  enum class Place : std::int16_t { falling, rolling, on_tray, on_floor };

  struct Sprite {
    std::int16_t x;
    std::int16_t y;
    Place place;
    std::int16_t shade;
  };

  static std::size_t capacity_for(const Level& level);

  void fit_buffers(const Game& game);
  void note_columns(const Box& box);
  void add_resting(const Box& box);
  void add_moving(const Box& box, Pose pose, float blend);
  void add(Sprite sprite);
  void flush();

  gfx::Program program_;
  gfx::VertexBuffer<Sprite> sprites_;
  gfx::Buffer column_buffer_;
  gfx::Texture column_texture_;
  float largest_point_;

  std::size_t capacity_ = 0;
  std::size_t resting_ = 0;  // sprites at the front of the VBO, hidden ones included
  std::size_t written_ = 0;
  std::vector<Sprite> staged_;
  std::vector<glm::vec2> columns_;  // base and count, as the shader has them
  std::vector<int> uploaded_;       // per column
};

}  // namespace poise::sand
