#include "sim/lab/neighbour_grid.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <limits>
#include <numeric>

namespace poise {
namespace {

/// Cells are cut finer along a row, so that a run ends close to where the reach does.
constexpr int kColumnsPerReach = 4;

/// Counted before that finer cut.
constexpr double kMostCellsPerParticle = 2.0;

/// Rounding may misplace a particle by this share of the world, so cells are that much wider.
constexpr float kRoundingSlack = 8.0F * std::numeric_limits<float>::epsilon();

/// For an `index` less than one turn outside the `size` cells.
int wrapped(int index, int size) {
  if (index < 0) {
    return index + size;
  }
  return index < size ? index : index - size;
}

}  // namespace

void NeighbourGrid::sort(const Coordinates& coordinates, glm::vec3 extent, float reach) {
  lay_out(coordinates[0].size(), extent, reach);
  find_cells(coordinates);
  sort_by_cell();
  make_batches();
}

std::size_t NeighbourGrid::pair_tests() const {
  std::size_t candidates = 0;
  for (const Run run : runs_) {
    candidates += run.size();
  }
  return candidates * kBatchSize;
}

void NeighbourGrid::lay_out(std::size_t count, glm::vec3 extent, float reach) {
  period_ = extent;
  cells_ = glm::max(glm::ivec3(extent / (reach + kRoundingSlack * extent)), 1);
  const double most_cells = kMostCellsPerParticle * static_cast<double>(count + 1);
  while (static_cast<double>(cell_count()) > most_cells) {
    const int wider = cells_.x > cells_.y ? 0 : 1;
    const int longest = cells_[wider] > cells_.z ? wider : 2;
    cells_[longest] /= 2;
    period_[longest] /= 2.0F;
  }
  cells_.x *= kColumnsPerReach;
}

void NeighbourGrid::find_cells(const Coordinates& coordinates) {
  cell_of_.assign(coordinates[0].size(), 0);
  int stride = 1;
  for (int axis = 0; axis < 3; ++axis) {
    const std::span<const float> along = coordinates[axis];
    const float turns_per_unit = 1.0F / period_[axis];
    const auto cells = static_cast<float>(cells_[axis]);
    for (std::size_t index = 0; index < along.size(); ++index) {
      const float turns = along[index] * turns_per_unit;
      const float share = turns - static_cast<float>(static_cast<int>(turns));
      cell_of_[index] += stride * static_cast<int>(std::min(share * cells, cells - 1.0F));
    }
    stride *= cells_[axis];
  }
}

// A counting sort. Filling each cell from its end leaves `starts_` pointing at its beginning.
void NeighbourGrid::sort_by_cell() {
  starts_.assign(cell_count() + 1, 0);
  for (const int cell : cell_of_) {
    ++starts_[cell];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  origins_.resize(cell_of_.size());
  for (auto index = static_cast<std::uint32_t>(cell_of_.size()); index-- > 0;) {
    origins_[--starts_[cell_of_[index]]] = index;
  }
}

void NeighbourGrid::make_batches() {
  batches_.clear();
  runs_.clear();
  for (int z = 0; z < cells_.z; ++z) {
    for (int y = 0; y < cells_.y; ++y) {
      const int row = first_cell_of_row(y, z);
      const auto column_of = [&](std::uint32_t index) { return cell_of_[origins_[index]] - row; };
      const std::uint32_t row_end = starts_[row + cells_.x];
      for (std::uint32_t begin = starts_[row]; begin < row_end; begin += kBatchSize) {
        const std::uint32_t end = std::min<std::uint32_t>(begin + kBatchSize, row_end);
        const auto first_run = static_cast<std::uint32_t>(runs_.size());
        add_runs(y, z, column_of(begin) - kColumnsPerReach, column_of(end - 1) + kColumnsPerReach);
        batches_.push_back({{begin, end}, {first_run, static_cast<std::uint32_t>(runs_.size())}});
      }
    }
  }
}

// Lists the given columns of row (y, z) and of the rows around it. On a grid so small that the two
// ways round meet, no row or column may be listed twice.
void NeighbourGrid::add_runs(int y, int z, int first_column, int last_column) {
  const int first = wrapped(first_column, cells_.x);
  const int end = first + std::min(last_column - first_column + 1, cells_.x);
  const auto add_cells = [this](int from, int to) {
    if (starts_[from] < starts_[to]) {
      runs_.push_back({starts_[from], starts_[to]});
    }
  };
  const glm::ivec3 rows = glm::min(cells_, 3);
  for (int near_z = z - 1; near_z < z - 1 + rows.z; ++near_z) {
    for (int near_y = y - 1; near_y < y - 1 + rows.y; ++near_y) {
      const int row = first_cell_of_row(wrapped(near_y, cells_.y), wrapped(near_z, cells_.z));
      add_cells(row + first, row + std::min(end, cells_.x));
      add_cells(row, row + std::max(end - cells_.x, 0));
    }
  }
}

}  // namespace poise
