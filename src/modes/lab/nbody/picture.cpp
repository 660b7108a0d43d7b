#include "modes/lab/nbody/picture.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/random.hpp"
#include "core/text.hpp"
#include "modes/lab/experiment.hpp"

namespace poise::nbody {
namespace {

constexpr int kFarStars = 900;
constexpr float kFarStarDistance = 30.0F;  // times the camera's
constexpr float kCrowdLight = 38.0F;       // a star's brightness × the root of how many there are
constexpr float kLabelSpacing = 16.0F;     // points from the Sun, within which a name is left out
constexpr double kCoreShare = 0.1;  // a body with this much of all the mass is drawn as a core

constexpr std::array kGalaxyColors{rgb(0x7fb6ff), rgb(0xffb478)};
constexpr std::array kClusterColors{rgb(0xffe2b0), rgb(0xffc48a), rgb(0xfff4e0), rgb(0xa8c8ff)};

}  // namespace

Picture::Picture(const System& system) : first_count_(system.size()) {
  for (std::size_t body = 0; body < system.size(); ++body) {
    if (!is_crowd(system.preset()) || system.bodies().mass[body] > kCoreShare) {
      track(body);
    }
  }
  extend_trails(system);
}

Picture::Look Picture::look_of(const System& system, std::size_t body) const {
  // Sizes are only to tell them apart: to scale, none would fill a pixel.
  constexpr std::array<Look, 9> kSolarSystem{{{"Sun", rgb(0xffd98a), 9, true},
                                              {"Mercury", rgb(0xb9b2a9), 3, false},
                                              {"Venus", rgb(0xf0d9a0), 4.2F, false},
                                              {"Earth", rgb(0x58a6ff), 4.4F, false},
                                              {"Mars", rgb(0xf0764e), 3.6F, false},
                                              {"Jupiter", rgb(0xe0b088), 7.5F, false},
                                              {"Saturn", rgb(0xe8d49a), 6.8F, false},
                                              {"Uranus", rgb(0x9ce4ea), 5.5F, false},
                                              {"Neptune", rgb(0x5a7dff), 5.5F, false}}};
  constexpr std::array kStarColors{palette::kAmber, palette::kCyan, rgb(0xd08bff)};
  constexpr float kUnitMassRadius = 11.0F;
  if (body >= first_count_) {
    return {"", palette::kGreen, 6.0F, true};
  }
  if (system.preset() == Preset::solar) {
    return kSolarSystem.at(body);
  }
  if (is_crowd(system.preset())) {
    return {"",
            glm::mix(kGalaxyColors.at(system.galaxy_of(body).value_or(1)), palette::kWhite, 0.6F),
            3.0F, true};
  }
  return {"", kStarColors.at(body),
          kUnitMassRadius * static_cast<float>(std::cbrt(system.bodies().mass[body])), true};
}

std::string Picture::name_of(const System& system, std::size_t body) const {
  const std::string_view name = look_of(system, body).name;
  return name.empty() ? "body " + grouped(static_cast<double>(body + 1)) : std::string(name);
}

void Picture::extend_trails(const System& system) {
  for (auto& [body, trail] : trails_) {
    // A step late, so that a trail never runs ahead of a body that is drawn between steps.
    trail.follow(place_of(system, body, system.dt()), to_picture(system.bodies().velocity[body]));
  }
}

void Picture::draw(const System& system, double behind, const gfx::Camera& camera,
                   const Frame& frame) {
  add_far_stars(camera, frame.screen.scale);
  if (is_crowd(system.preset())) {
    add_crowd(system, behind, frame.screen.scale);
  }
  for (const auto& [body, trail] : trails_) {
    const Look look = look_of(system, body);
    const glm::vec3 place = place_of(system, body, behind);
    const float radius = -look.radius * frame.screen.scale;
    trail.add_to(lines_, place, 1.8F * frame.screen.scale, faded(look.color, 0.75F));
    spheres_.add({place, radius, look.color});
    if (look.shines) {
      glows_.add({place, 4.5F * radius, faded(look.color, 0.55F)});
    }
  }
  const gfx::Viewport viewport(camera, frame.screen.pixels_per_point, frame.programs);
  haze_.draw(viewport);
  lines_.flush(viewport);
  spheres_.flush(viewport);
  glows_.flush(viewport);
}

void Picture::add_crowd(const System& system, double behind, float scale) {
  const float brightness =
      std::min(1.0F, kCrowdLight / std::sqrt(static_cast<float>(first_count_)));
  const float radius = -(1.3F + 1.8F * brightness) * scale;
  for (std::size_t body = 0; body < first_count_; ++body) {
    const std::optional<int> galaxy = system.galaxy_of(body);
    const Color color =
        galaxy ? kGalaxyColors.at(*galaxy) : kClusterColors[body % kClusterColors.size()];
    glows_.add({place_of(system, body, behind), radius, faded(color, brightness)});
  }
}

void Picture::add_far_stars(const gfx::Camera& camera, float scale) {
  const glm::vec3 eye = camera.eye();
  Random scatter(0);  // the same sky in every frame
  for (int star = 0; star < kFarStars; ++star) {
    glm::vec3 way;
    for (int axis = 0; axis < 3; ++axis) {
      way[axis] = scatter.uniform(-1.0F, 1.0F);
    }
    const float brightness = scatter.uniform(0.1F, 0.5F);
    glows_.add({eye + kFarStarDistance * camera.distance * glm::normalize(way), -1.6F * scale,
                faded(palette::kText, brightness)});
  }
}

void Picture::label(const ui::Canvas& canvas, const System& system, double behind,
                    const gfx::Camera& camera) const {
  const std::optional<glm::vec2> sun = camera.to_window(place_of(system, 0, behind));
  for (std::size_t body = 1; system.preset() == Preset::solar && body < first_count_; ++body) {
    const Look look = look_of(system, body);
    const glm::vec3 place = place_of(system, body, behind);
    const std::optional<glm::vec2> seen = camera.to_window(place);
    if (seen && (!sun || glm::distance(*sun, *seen) > canvas.scaled(2.0F * kLabelSpacing))) {
      lab::label(canvas, camera, place, look.name, look.color,
                 {0.0F, -look.radius - 0.6F * kLabelSpacing});
    }
  }
}

}  // namespace poise::nbody
