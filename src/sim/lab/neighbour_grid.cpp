#include "sim/lab/neighbour_grid.hpp"

#include <algorithm>
#include <atomic>
#include <glm/common.hpp>

namespace poise {
namespace {

/// For an `index` less than one turn outside the `size` cells.
int wrapped(int index, int size) {
  if (index < 0) {
    return index + size;
  }
  return index < size ? index : index - size;
}

/// Numbers the cells along one axis.
struct Axis {
  const float* places;
  float turns_per_unit;
  float cells;

  [[nodiscard]] int cell_of(std::size_t particle) const {
    const float turns = places[particle] * turns_per_unit;
    const float share = turns - static_cast<float>(static_cast<int>(turns));
    return static_cast<int>(std::min(share * cells, cells - 1.0F));
  }
};

}  // namespace

void NeighbourGrid::sort(const Coordinates& coordinates, glm::vec3 extent, float reach) {
  const std::size_t count = coordinates[0].size();
  shape_ = GridShape(count, extent, reach);
  const auto along = [&](int axis) {
    return coordinates[axis].empty() ? Axis{coordinates[0].data(), 0.0F, 1.0F}
                                     // everything is in its first cell
                                     : Axis{coordinates[axis].data(), 1.0F / shape_.period[axis],
                                            static_cast<float>(shape_.cells[axis])};
  };
  cells_.sort(count, cell_count(),
              [x = along(0), y = along(1), z = along(2), cells = shape_.cells](std::size_t index) {
                return (z.cell_of(index) * cells.y + y.cell_of(index)) * cells.x + x.cell_of(index);
              });
  make_batches();
}

std::size_t NeighbourGrid::pair_tests() const {
  std::atomic<std::size_t> total = 0;
  in_parallel(batches_.size(), kBatchesPerTask, [&](std::size_t begin, std::size_t end) {
    std::size_t found = 0;
    for (const Batch& batch : batches().subspan(begin, end - begin)) {
      for (const Run run : candidates(batch)) {
        found += run.size();
      }
    }
    total += found;
  });
  return total * kBatchSize;
}

void NeighbourGrid::make_batches() {
  batches_.clear();
  for (int z = 0; z < shape_.cells.z; ++z) {
    for (int y = 0; y < shape_.cells.y; ++y) {
      const int row = first_cell_of_row(y, z);
      const std::uint32_t row_end = cells_.start_of(row + shape_.cells.x);
      for (std::uint32_t begin = cells_.start_of(row); begin < row_end; begin += kBatchSize) {
        batches_.push_back({{begin, std::min<std::uint32_t>(begin + kBatchSize, row_end)}, y, z});
      }
    }
  }
}

// On a grid so small that the two ways round meet, no row or column may be listed twice.
NeighbourGrid::Candidates NeighbourGrid::candidates(const Batch& batch) const {
  const glm::ivec3 cells = shape_.cells;
  const int own_row = first_cell_of_row(batch.y, batch.z);
  const int first_column =
      cells_.cell_of(batch.members.begin) - own_row - GridShape::kColumnsPerReach;
  const int last_column =
      cells_.cell_of(batch.members.end - 1) - own_row + GridShape::kColumnsPerReach;
  const int first = wrapped(first_column, cells.x);
  const int end = first + std::min(last_column - first_column + 1, cells.x);

  Candidates found;
  const auto add_cells = [&](int from, int to) {
    found.runs[found.count++] = {cells_.start_of(from), cells_.start_of(to)};
  };
  const glm::ivec3 rows = glm::min(cells, 3);
  for (int z = batch.z - 1; z < batch.z - 1 + rows.z; ++z) {
    for (int y = batch.y - 1; y < batch.y - 1 + rows.y; ++y) {
      const int row = first_cell_of_row(wrapped(y, cells.y), wrapped(z, cells.z));
      add_cells(row + first, row + std::min(end, cells.x));
      if (end > cells.x) {
        add_cells(row, row + end - cells.x);
      }
    }
  }
  return found;
}

}  // namespace poise
