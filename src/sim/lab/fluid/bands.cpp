#include "sim/lab/fluid/bands.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "sim/lab/grid_shape.hpp"

namespace poise::fluid {
namespace {

constexpr int kColumnsPerReach = GridShape::kColumnsPerReach;

/// Numbers the cells along one axis. The box is folded to and fro like a map, so that neighbours
/// stay in neighbouring cells across a crease.
struct Axis {
  const float* places;
  float turns_per_metre;  // a turn is there and back
  float cells;

  [[nodiscard]] int cell_of(std::size_t particle) const {
    const float turns = places[particle] * turns_per_metre;
    const float share =
        1.0F - std::abs(2.0F * (turns - static_cast<float>(static_cast<int>(turns))) - 1.0F);
    return static_cast<int>(std::min(share * cells, cells - 1.0F));
  }
};

}  // namespace

void Bands::sort(Particles& particles, glm::vec2 box, float reach) {
  const GridShape shape(particles.size(), {box, 0.0F}, reach);
  const Axis across{particles.x.begin(), 0.5F / shape.period.x, static_cast<float>(shape.cells.x)};
  const Axis up{particles.y.begin(), 0.5F / shape.period.y, static_cast<float>(shape.cells.y)};
  columns_ = shape.cells.x;
  const int margin = columns_ + kColumnsPerReach;  // empty cells, so that `around` needs no checks
  cells_.sort(particles.size(), shape.cell_count() + margin + margin,
              [across, up, margin, columns = columns_](std::size_t particle) {
                return margin + up.cell_of(particle) * columns + across.cell_of(particle);
              });
  cells_.reorder(particles.fields(), spares_);
}

std::array<Bands::Band, 3> Bands::around(int begin, int end) const {
  std::array<Band, 3> bands{};
  bands.fill({std::numeric_limits<int>::max(), std::numeric_limits<int>::min()});
  for (int particle = begin; particle < end; ++particle) {
    const auto diagonal_at = [&](int cell) {
      return static_cast<int>(cells_.start_of(cell)) - particle;
    };
    int cell = cells_.cell_of(particle) - columns_;
    for (Band& band : bands) {
      band.begin = std::min(band.begin, diagonal_at(cell - kColumnsPerReach));
      band.end = std::max(band.end, diagonal_at(cell + kColumnsPerReach + 1));
      cell += columns_;
    }
  }
  bands[1].begin = std::max(bands[1].begin, bands[0].end);
  bands[2].begin = std::max(bands[2].begin, bands[1].end);
  return bands;
}

}  // namespace poise::fluid
