#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "sim/lab/cell_sort.hpp"
#include "sim/lab/grid_shape.hpp"
#include "sim/lab/in_parallel.hpp"

namespace poise {

/// Finds who may be near whom, for boids.
///
/// Particles are sorted by cell, row after row, so that all those near a stretch of one row lie in
/// a few unbroken runs of memory. The grid wraps at its edges. So does a world that is folded onto
/// it.
class NeighbourGrid {
 public:
  /// As many floats as the widest SIMD vector holds.
  static constexpr std::size_t kBatchSize = 16;
  static constexpr std::size_t kBatchesPerTask = 96;  // some ten microseconds of work

  /// Indices of sorted particles, `end` excluded.
  struct Run {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::uint32_t size() const { return end - begin; }
  };

  /// Up to kBatchSize particles of one row, which share their candidates for neighbours.
  struct Batch {
    Run members;
    int y;  ///< of the row
    int z;
  };

  struct Candidates {
    static constexpr std::size_t kMostRuns = 18;  // nine rows, each cut in two by the edge
    std::array<Run, kMostRuns> runs;
    std::size_t count = 0;

    [[nodiscard]] const Run* begin() const { return runs.data(); }
    [[nodiscard]] const Run* end() const { return runs.data() + count; }
  };

  /// One coordinate of every particle for each axis, from 0 to the extent. A flat world has no z.
  using Coordinates = std::array<std::span<const float>, 3>;

  /// Sorts the particles, keeping the order within a cell. Follow it with `reorder` on its arrays.
  void sort(const Coordinates& coordinates, glm::vec3 extent, float reach);

  /// Puts each of `arrays` into the order of the last sort. As many `spares` save allocating.
  template <typename Array, std::size_t Count>
  void reorder(const std::array<Array*, Count>& arrays, std::array<Array, Count>& spares) const {
    cells_.reorder(arrays, spares);
  }

  /// Every particle is a member of exactly one.
  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

  /// Every particle within reach of a member, the members too, once each; and some that are not.
  [[nodiscard]] Candidates candidates(const Batch& batch) const;

  /// The distance tests in one pass over all batches, counting each batch as full.
  [[nodiscard]] std::size_t pair_tests() const;

  [[nodiscard]] std::size_t cell_count() const { return shape_.cell_count(); }

 private:
  void make_batches();
  [[nodiscard]] int first_cell_of_row(int y, int z) const {
    return (z * shape_.cells.y + y) * shape_.cells.x;
  }

  GridShape shape_;
  CellSort cells_;
  std::vector<Batch> batches_;
};

/// Calls `work(batch)` for every batch of `grid`, on all threads.
template <typename Work>
void for_each_batch(const NeighbourGrid& grid, const Work& work) {
  const std::span<const NeighbourGrid::Batch> batches = grid.batches();
  in_parallel(batches.size(), NeighbourGrid::kBatchesPerTask,
              [&](std::size_t begin, std::size_t end) {
                for (const NeighbourGrid::Batch& batch : batches.subspan(begin, end - begin)) {
                  work(batch);
                }
              });
}

}  // namespace poise
