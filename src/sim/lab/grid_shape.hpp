#pragma once

#include <cstddef>
#include <glm/common.hpp>
#include <glm/vec3.hpp>
#include <limits>

namespace poise {

/// Rows of cells, each row at least as wide as particles reach. Where a world has more cells than
/// its particles are worth, it is folded onto a smaller grid: far places then share cells, which
/// costs some distance tests but misses nobody, and memory follows the count of particles.
struct GridShape {
  /// Cells are cut finer along a row, so that a stretch of them ends close to where the reach does.
  static constexpr int kColumnsPerReach = 4;

  GridShape() = default;

  /// A flat world has no extent in z.
  GridShape(std::size_t particles, glm::vec3 extent, float reach) : period(extent) {
    constexpr double kMostCellsPerParticle = 2.0;  // before the finer cut
    // Rounding may misplace a particle by this share of the world, so cells are that much wider.
    constexpr float kRoundingSlack = 8.0F * std::numeric_limits<float>::epsilon();
    cells = glm::max(glm::ivec3(extent / (reach + kRoundingSlack * extent)), 1);
    const double most_cells = kMostCellsPerParticle * static_cast<double>(particles + 1);
    while (static_cast<double>(cell_count()) > most_cells) {
      const int wider = cells.x > cells.y ? 0 : 1;
      const int longest = cells[wider] > cells.z ? wider : 2;
      cells[longest] /= 2;
      period[longest] /= 2.0F;
    }
    cells.x *= kColumnsPerReach;
  }

  [[nodiscard]] std::size_t cell_count() const {
    return static_cast<std::size_t>(cells.x) * cells.y * cells.z;
  }

  glm::ivec3 cells{0};
  glm::vec3 period{};  ///< the length of the grid, after which the world is folded
};

}  // namespace poise
