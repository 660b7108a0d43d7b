#pragma once

#include <optional>

#include "gfx/backdrop.hpp"
#include "gfx/shapes.hpp"
#include "modes/mode.hpp"
#include "modes/sand/dial.hpp"
#include "modes/sand/grain_sprites.hpp"

namespace poise::sand {

struct Spout {
  float x;
  bool aiming;  ///< the player or the bot is
};

/// Draws the playfield: the box, the balance, the sand and the aids to aiming.
class Picture {
 public:
  void draw(const Game& game, Spout spout, const gfx::FlatView& view, const Frame& frame);

  /// The lettering on what was last drawn.
  void label(const ui::Canvas& canvas, const Game& game, const gfx::FlatView& view) const;

  /// Fades the next level's iron in.
  void begin_level() { arrival_ = 0.0F; }

  /// From 0 to 1 as a win lights up.
  [[nodiscard]] float won() const { return won_; }

 private:
  void animate(const Game& game, Spout spout, const Frame& frame);
  void add_walls();
  void add_aim(const Box& box);
  void add_spout();
  void add_shadow(gfx::Shape caster);
  [[nodiscard]] gfx::Shape on_beam(gfx::Shape shape) const;
  [[nodiscard]] std::array<gfx::Shape, 4> beam_parts(const Game& game) const;
  void add_ruler();

  gfx::Backdrop backdrop_;
  gfx::Shapes shapes_;
  GrainSprites grains_;
  Dial dial_;

  float angle_ = 0.0F;
  Pose pose_;
  float spout_x_ = 0.0F;
  std::optional<glm::vec2> aimed_at_;  // on the beam, in its frame
  float aiming_ = 0.0F;                // these three ease between 0 and 1
  float won_ = 0.0F;
  float arrival_ = 1.0F;
};

}  // namespace poise::sand
