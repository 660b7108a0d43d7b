#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "core/color.hpp"
#include "gfx/vertex_buffer.hpp"
#include "gfx/viewport.hpp"

namespace poise::gfx {

struct Sprite {
  glm::vec3 position;
  float radius;    ///< in world units; if negative, in window points whatever the distance
  glm::vec4 look;  ///< its colour, unless its shaders take something else
};

/// Many small things that face the camera, as point sprites.
class Sprites {
 public:
  /// Soft points of light that add to what is behind them: halos, sparks, stars.
  static Sprites glows() { return Sprites({"sprite.vert", "glow.frag"}); }
  /// Shaded balls.
  static Sprites spheres() { return Sprites({"sprite.vert", "sphere.frag"}); }
  /// Grains of sand.
  static Sprites grains() { return Sprites({"sprite.vert", "grain.frag"}); }
  /// See-through balls.
  static Sprites bubbles() { return Sprites({"sprite.vert", "bubble.frag"}); }
  /// Arrowheads, whose look is their heading and their brightness.
  static Sprites darts() { return Sprites({"dart.vert", "dart.frag"}); }

  void add(const Sprite& sprite) { sprites_.push_back(sprite); }

  /// Draws what was added, in one call, and forgets it.
  void flush(const Viewport& viewport);

 private:
  explicit Sprites(const ShaderFiles& shaders);

  ShaderFiles shaders_;
  VertexBuffer<Sprite> buffer_;
  float largest_point_;
  std::vector<Sprite> sprites_;
};

}  // namespace poise::gfx
