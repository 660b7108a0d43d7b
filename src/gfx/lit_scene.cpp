#include "gfx/lit_scene.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "gfx/state.hpp"

namespace poise::gfx {
namespace {

constexpr int kFineMapSize = 2048;
constexpr int kCheapMapSize = 512;

glm::mat4 to_light_clip(const Lights& lights) {
  return ShadowMap::projection(lights.toward_key, lights.shadow_centre, lights.shadow_radius);
}

std::string_view shadow_filter(const Model& model, const Look& look) {
  if (look.shadows && look.fine) {
    return "shadows_soft.frag";
  }
  return look.shadows && model.shadows == Shadows::takes ? "shadows_hard.frag"
                                                         : "shadows_none.frag";
}

}  // namespace

void LitScene::cast_shadows(std::span<const Model> models, const Lights& lights, const Look& look,
                            Programs& programs) {
  look_ = look;
  if (!look.shadows) {
    return;
  }
  shadows_.resize(look.fine ? kFineMapSize : kCheapMapSize);
  shadows_.render([&] {
    // Only far sides cast, so a lit side never shadows itself.
    const Switched culling(GL_CULL_FACE, true);
    glCullFace(GL_FRONT);
    const Program& depth_only = programs.use({"shadow.vert", "shadow.frag"});
    for (const Model& model : models) {
      if (model.shadows == Shadows::casts) {
        depth_only.set("u_to_clip", to_light_clip(lights) * model.to_world);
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
      const Program& program =
          viewport.programs().use({model.material, shadow_filter(model, look_), "pattern.frag",
                                   "lit.vert", "lit.geom", "lit.frag"});
      if (std::exchange(current, &program) != &program) {
        program.set("u_fringes", fringes ? 1 : 0)
            .set("u_to_clip", viewport.camera().to_clip())
            .set("u_viewport_pixels", viewport.pixels())
            .set("u_eye", viewport.camera().eye())
            .set("u_toward_key", glm::normalize(lights.toward_key))
            .set("u_to_shadow", clip_to_texture * to_light_clip(lights))
            .set("u_glow", glm::vec4(lights.glow_position, lights.glow_reach))
            .set("u_glow_color", glm::vec3(lights.glow_color));
      }
      program.set("u_to_world", model.to_world)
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
