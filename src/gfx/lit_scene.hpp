#pragma once

#include <span>
#include <string_view>

#include "core/color.hpp"
#include "core/look.hpp"
#include "gfx/mesh.hpp"
#include "gfx/program.hpp"
#include "gfx/scenery.hpp"
#include "gfx/shadow_map.hpp"
#include "gfx/viewport.hpp"

namespace poise::gfx {

/// A program that lights the surface which `material_file` describes (see lit.frag). The
/// material may call the functions of pattern.frag.
Program lit_program(std::string_view material_file);

struct Model {
  const Mesh* mesh;
  const Program* material;
  glm::mat4 to_world;  ///< no uneven scaling
  Color color = palette::kWhite;
  bool casts_shadow = true;
  /// For a floor whose outline other models cover. It has no fringes, and is drawn as if a little
  /// farther away, so that it hides none of those of what lies flat on it.
  bool underlay = false;
};

/// A key light that casts shadows, a fill light that does not, and one small glow.
struct Lights {
  glm::vec3 shadow_centre{};  ///< shadows fall within this sphere
  float shadow_radius = 1.0F;
  glm::vec3 toward_key{-0.42F, 0.84F, 0.34F};
  glm::vec3 glow_position{};
  float glow_reach = 1.0F;
  Color glow_color{};
};

/// Draws models with light, filtered shadows and smooth edges.
class LitScene {
 public:
  LitScene();

  /// Comes first in a frame, before any Viewport: changing targets midway costs a flush.
  void cast_shadows(std::span<const Model> models, const Lights& lights, const Look& look);
  /// With a `scenery`, that fills what the models leave bare.
  void draw(std::span<const Model> models, const Lights& lights, const Viewport& viewport,
            const Scenery* scenery = nullptr) const;

 private:
  int shadow_taps_ = 0;  // none without shadows
  ShadowMap shadows_;
  Program depth_only_;
};

}  // namespace poise::gfx
