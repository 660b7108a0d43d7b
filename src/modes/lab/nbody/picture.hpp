#pragma once

#include <map>

#include "gfx/scenery.hpp"
#include "gfx/sprites.hpp"
#include "modes/lab/nbody/trail.hpp"
#include "modes/mode.hpp"
#include "sim/lab/nbody/system.hpp"

namespace poise::nbody {

/// Orbits lie in the simulation's xy plane, and the camera has y up.
inline glm::vec3 to_picture(glm::dvec3 point) { return {point.x, point.z, -point.y}; }
inline glm::dvec3 from_picture(glm::vec3 point) { return {point.x, -point.z, point.y}; }

/// Draws a few bodies as named spheres with trails, and a crowd as stars.
class Picture {
 public:
  explicit Picture(const System& system);

  /// Gives a body a trail, as the planets have from the start.
  void track(std::size_t body) { trails_.try_emplace(body); }
  /// Call after each step.
  void extend_trails(const System& system);

  /// Bodies are drawn where they were `behind` before now, in the system's own time.
  void draw(const System& system, double behind, const gfx::Camera& camera, const Frame& frame);
  void label(const ui::Canvas& canvas, const System& system, double behind,
             const gfx::Camera& camera) const;

  [[nodiscard]] std::string name_of(const System& system, std::size_t body) const;
  static glm::vec3 place_of(const System& system, std::size_t body, double behind) {
    return to_picture(system.bodies().position[body] - behind * system.bodies().velocity[body]);
  }

 private:
  struct Look {
    std::string_view name;
    Color color;
    float radius;  // points
    bool shines;
  };

  [[nodiscard]] Look look_of(const System& system, std::size_t body) const;
  void add_crowd(const System& system, double behind, float scale);
  void add_far_stars(const gfx::Camera& camera, float scale);

  std::size_t first_count_;  // later bodies were flung in
  std::map<std::size_t, Trail> trails_;
  gfx::Scenery haze_ = gfx::Scenery::haze();
  gfx::Lines lines_;
  gfx::Sprites glows_ = gfx::Sprites::glows();
  gfx::Sprites spheres_ = gfx::Sprites::spheres();
};

}  // namespace poise::nbody
