#include "gfx/lit_scene.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "gfx/state.hpp"

namespace poise::gfx {
namespace {

constexpr float kPenumbra = 1.0F / 400.0F;  // radius of the filter, as a share of the map

struct ShadowQuality {
  int size;
  int taps;
};
constexpr ShadowQuality kFine{2048, 24};
constexpr ShadowQuality kCheap{512, 1};

glm::mat4 to_light_clip(const Lights& lights) {
  return ShadowMap::projection(lights.toward_key, lights.shadow_centre, lights.shadow_radius);
}

}  // namespace

Program lit_program(std::string_view material_file) {
  return Program({material_file, "pattern.frag", "lit.vert", "lit.geom", "lit.frag"});
}

LitScene::LitScene() : depth_only_({"shadow.vert", "shadow.frag"}) {}

void LitScene::cast_shadows(std::span<const Model> models, const Lights& lights, const Look& look) {
  const ShadowQuality quality = look.fine ? kFine : kCheap;
  shadows_.resize(quality.size);
  shadow_taps_ = look.shadows ? quality.taps : 0;
  if (!look.shadows) {
    return;
  }
  shadows_.render([&] {
    // Only far sides cast, so a lit side never shadows itself.
    const Switched culling(GL_CULL_FACE, true);
    glCullFace(GL_FRONT);
    for (const Model& model : models) {
      if (model.casts_shadow) {
        depth_only_.use().set("u_to_clip", to_light_clip(lights) * model.to_world);
        model.mesh->draw();
      }
    }
    glCullFace(GL_BACK);
  });
}

void LitScene::draw(std::span<const Model> models, const Lights& lights, const Viewport& viewport,
                    const Scenery* scenery) const {
  const glm::mat4 clip_to_texture =
      glm::scale(glm::translate(glm::mat4(1.0F), glm::vec3(0.5F)), glm::vec3(0.5F));
  const auto draw_all = [&](bool fringes) {
    const Program* current = nullptr;
    for (const Model& model : models) {
      if (fringes && model.underlay) {
        continue;
      }
      if (std::exchange(current, model.material) != model.material) {
        current->use()
            .set("u_fringes", fringes ? 1 : 0)
            .set("u_to_clip", viewport.camera().to_clip())
            .set("u_viewport_pixels", viewport.pixels())
            .set("u_eye", viewport.camera().eye())
            .set("u_toward_key", glm::normalize(lights.toward_key))
            .set("u_to_shadow", clip_to_texture * to_light_clip(lights))
            .set("u_shadow_taps", shadow_taps_)
            .set("u_penumbra", kPenumbra)
            .set("u_glow", glm::vec4(lights.glow_position, lights.glow_reach))
            .set("u_glow_color", glm::vec3(lights.glow_color));
      }
      current->set("u_to_world", model.to_world)
          .set("u_color", model.color)
          .set("u_underlay", model.underlay ? 1 : 0);
      model.mesh->draw();
    }
  };
  shadows_.bind();
  {
    const Switched opaque(GL_BLEND, false);
    draw_all(false);
  }
  if (scenery != nullptr) {
    scenery->fill_gaps(viewport);
  }
  const NoDepthWrites see_through;
  draw_all(true);
}

}  // namespace poise::gfx
