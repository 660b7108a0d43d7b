#pragma once

#include <array>
#include <cstddef>
#include <glm/vec2.hpp>

#include "sim/lab/cell_sort.hpp"
#include "sim/lab/fluid/particles.hpp"

namespace poise::fluid {

/// Finds who may be near whom in water.
///
/// Particles are sorted row after row. Water is about equally dense everywhere, so if particle i is
/// near particle j, then i + 1 is near j + 1. In the matrix of all pairs the neighbours therefore
/// lie on three narrow bands of diagonals: for the row below, their own row and the row above.
class Bands {
 public:
  /// The diagonals j − i from `begin` to `end`, which is excluded.
  struct Band {
    int begin;
    int end;
  };

  void sort(Particles& particles, glm::vec2 box, float reach);

  /// Bands that hold every neighbour of the particles from `begin` to `end`. They do not overlap,
  /// and on each diagonal some of those particles have a partner.
  [[nodiscard]] std::array<Band, 3> around(int begin, int end) const;

 private:
  int columns_ = 0;
  CellSort cells_;
  std::array<Column, 4> spares_;
};

}  // namespace poise::fluid
