#pragma once

#include <optional>

#include "gfx/backdrop.hpp"
#include "gfx/shapes.hpp"
#include "modes/mode.hpp"
#include "modes/sand/picture/dial.hpp"
#include "modes/sand/picture/grain_sprites.hpp"
#include "sim/sand/trace.hpp"

namespace poise::sand {

struct Spout {
  float x = 0.0F;
  Scoop scoop{};
  bool aiming = false;    ///< the player or the bot is
  bool at_pivot = false;  ///< the player is reaching for that instead
};

/// Draws the playfield: the box, the balance, the sand and the aids to aiming.
class Picture {
 public:
  void draw(const Game& game, const Spout& spout, const gfx::FlatView& view, const Frame& frame);

  /// The lettering on what was last drawn.
  void label(const ui::Canvas& canvas, const Game& game, const gfx::FlatView& view) const;

  /// From 0 to 1 as a win lights up.
  [[nodiscard]] float won() const { return won_; }
  [[nodiscard]] std::optional<std::size_t> beam_aimed_at() const;

 private:
  void animate(const Game& game, const Frame& frame);
  void add_walls(bool glowing);
  void add_aim();
  void add_spouts(const Game& game);
  void add_shadow(gfx::Shape caster);

  gfx::Backdrop backdrop_;
  gfx::Shapes shapes_;
  GrainSprites grains_;
  PerBeam<Dial> dials_;

  Stance stance_;
  Poses poses_;
  Spout spout_;
  Trace trace_;
  float aiming_ = 0.0F;  // these ease between 0 and 1
  float grasped_ = 0.0F;
  float won_ = 0.0F;
  PerBeam<float> balanced_{};
};

}  // namespace poise::sand
