#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/color.hpp"
#include "core/look.hpp"
#include "gfx/mesh.hpp"
#include "gfx/scenery.hpp"
#include "gfx/shadow_map.hpp"
#include "gfx/viewport.hpp"

namespace poise::gfx {

/// A model's part in shadows. With fine ones, every model takes them.
enum class Shadows : std::uint8_t { casts, takes, neither };

struct Model {
  const Mesh* mesh;
  /// The shader that describes its surface (see lit.frag), and may call those of pattern.frag.
  std::string_view material;
  glm::mat4 to_world;             ///< no uneven scaling
  Color color = palette::kWhite;  ///< or whatever else the material takes
  Shadows shadows = Shadows::casts;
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
  /// Comes first in a frame, before any Viewport: changing targets midway costs a flush.
  void cast_shadows(std::span<const Model> models, const Lights& lights, const Look& look,
                    Programs& programs);
  /// With a `scenery`, that fills what the models leave bare.
  void draw(std::span<const Model> models, const Lights& lights, const Viewport& viewport,
            const Scenery* scenery = nullptr) const;

 private:
  Look look_;  // of the shadows last cast
  ShadowMap shadows_;
};

}  // namespace poise::gfx
