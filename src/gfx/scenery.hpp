#pragma once

#include <functional>
#include <utility>

#include "gfx/viewport.hpp"

namespace poise::gfx {

/// Fills a viewport with what lies behind everything, by a shader that is given each pixel's ray.
class Scenery {
 public:
  /// Sets the uniforms that are particular to one scenery.
  using Tuning = std::function<void(const Program&)>;

  Scenery(const ShaderFiles& shaders, Tuning tune) : shaders_(shaders), tune_(std::move(tune)) {}

  /// A dark hall whose gridded floor lies at `floor_y` and fades into the distance.
  static Scenery hall(float floor_y, float grid_spacing);
  /// The same with no floor.
  static Scenery haze();

  void draw(const Viewport& viewport) const;
  /// Only where nothing solid has been drawn yet, which saves shading the rest.
  void fill_gaps(const Viewport& viewport) const;

 private:
  ShaderFiles shaders_;
  Tuning tune_;
  VertexArray no_vertices_;
};

}  // namespace poise::gfx
