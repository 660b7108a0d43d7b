#pragma once

#include <vector>

#include "gfx/lit_scene.hpp"
#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"
#include "modes/mode.hpp"
#include "sim/tilt/game.hpp"

namespace poise::tilt {

/// The things that move, as they were at one step.
struct Moment {
  Platform platform;
  Ball ball;
};

/// Draws the platform, the ball and the coins.
class Picture {
 public:
  Picture();

  void burst(const Coin& coin) { bursts_.push_back({coin.position(), 0.0F}); }

  /// Draws between `before`, a step ago, and the game as it is.
  void draw(const Game& game, const Moment& before, const gfx::Camera& camera, const Frame& frame);

 private:
  struct Burst {
    glm::vec3 position;
    float age;  // s
  };

  void animate(const Game& game, float seconds);
  void add_halo(gfx::Sprite halo);
  void add_coins(const Game& game, const glm::mat4& platform, float steps);
  void add_bursts(const glm::mat4& platform);
  void add_motes();

  gfx::LitScene scene_;
  gfx::Scenery hall_;
  gfx::Sprites glows_ = gfx::Sprites::glows();
  gfx::Mesh slab_;
  gfx::Mesh sphere_;
  gfx::Mesh coin_;
  gfx::Program platform_material_;
  gfx::Program ball_material_;
  gfx::Program coin_material_;

  std::vector<gfx::Model> models_;
  std::vector<Burst> bursts_;
  glm::vec3 eye_{};
  glm::vec3 danger_{};  // see platform.frag
  float redness_ = 0.0F;
};

}  // namespace poise::tilt
