#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <vector>

#include "sim/lab/fluid/liquid.hpp"
#include "sim/lab/fluid/particles.hpp"

// The textbook sums over every pair, with real ghost particles behind the walls.
namespace poise::fluid::test {

struct Source {
  std::size_t original;
  glm::vec2 position;
  glm::vec2 velocity;
};

/// The particles, and the images of those within `reach` of a wall.
inline std::vector<Source> with_ghosts(const Particles& particles, glm::vec2 box, float reach) {
  std::vector<Source> sources;
  sources.reserve(particles.size());
  for (std::size_t index = 0; index < particles.size(); ++index) {
    sources.push_back({index, particles.position(index), particles.velocity(index)});
  }
  for (int axis = 0; axis < 2; ++axis) {
    for (std::size_t index = sources.size(); index-- > 0;) {
      for (const float wall : {0.0F, box[axis]}) {
        Source ghost = sources[index];
        if (std::abs(ghost.position[axis] - wall) < reach) {
          ghost.position[axis] = 2.0F * wall - ghost.position[axis];
          ghost.velocity = -ghost.velocity;
          sources.push_back(ghost);
        }
      }
    }
  }
  return sources;
}

inline Fields fields_of_all_pairs(const Particles& particles, const Liquid& liquid, glm::vec2 box) {
  const Smoothing smoothing = liquid.smoothing;
  const std::vector<Source> sources = with_ghosts(particles, box, smoothing.radius);
  const auto for_each_neighbour = [&](std::size_t index, const auto& visit) {
    for (const Source& source : sources) {
      const glm::vec2 offset = particles.position(index) - source.position;
      if (glm::dot(offset, offset) < smoothing.radius * smoothing.radius) {
        visit(source, offset, glm::length(offset));
      }
    }
  };

  Fields fields(particles.size());
  for (std::size_t index = 0; index < particles.size(); ++index) {
    float density = 0.0F;
    for_each_neighbour(index, [&](const Source&, glm::vec2, float distance) {
      density += liquid.mass * smoothing.poly6(distance);
    });
    fields.volume[index] = liquid.mass / density;
    fields.pressure[index] =
        liquid.sound_speed * liquid.sound_speed * std::max(density - kRestDensity, 0.0F);
  }
  for (std::size_t index = 0; index < particles.size(); ++index) {
    glm::vec2 force{};
    for_each_neighbour(index, [&](const Source& source, glm::vec2 offset, float distance) {
      const glm::vec2 away = distance > 0.0F ? offset / distance : glm::vec2();
      const glm::vec2 relative = source.velocity - particles.velocity(index);
      const float impact = liquid.impact_damping() * std::max(glm::dot(relative, away), 0.0F);
      const float pressures =
          fields.pressure[index] + fields.pressure[source.original] + 2.0F * impact;
      const float gradient = liquid.gradient_gain * smoothing.spiky_gradient(distance);
      const float drag = kRestDensity * liquid.viscosity * smoothing.viscosity_laplacian(distance);
      force += fields.volume[source.original] * (drag * relative - pressures * gradient * away);
    });
    fields.ax[index] = force.x * fields.volume[index] / liquid.mass;
    fields.ay[index] = force.y * fields.volume[index] / liquid.mass;
  }
  return fields;
}

}  // namespace poise::fluid::test
