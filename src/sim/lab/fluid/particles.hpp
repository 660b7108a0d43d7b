#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>

#include "sim/lab/fluid/column.hpp"

namespace poise::fluid {

/// One array for each field, in m from the box's lower left corner and in m/s.
struct Particles {
  Column x, y;
  Column vx, vy;

  [[nodiscard]] std::size_t size() const { return x.size(); }
  [[nodiscard]] glm::vec2 position(std::size_t index) const { return {x[index], y[index]}; }
  [[nodiscard]] glm::vec2 velocity(std::size_t index) const { return {vx[index], vy[index]}; }
  [[nodiscard]] auto fields() { return std::array{&x, &y, &vx, &vy}; }

  void add_at_rest(glm::vec2 position) {
    x.push_back(position.x);
    y.push_back(position.y);
    vx.push_back(0.0F);
    vy.push_back(0.0F);
  }
};

/// What follows from the particles' places and velocities, in the same order.
struct Fields {
  explicit Fields(std::size_t count) : volume(count), pressure(count), ax(count), ay(count) {}

  Column volume;    ///< mass / density, in m² since the water is flat
  Column pressure;  ///< Pa
  Column ax, ay;    ///< m/s², without gravity
};

}  // namespace poise::fluid
