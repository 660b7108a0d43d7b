#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "sim/lab/in_parallel.hpp"

namespace poise {

/// Finds who may be near whom, for boids and for water.
///
/// Particles are sorted by cell, row after row, so that all those near a stretch of one row lie in
/// a few unbroken runs of memory. The grid wraps at its edges. Where a world has more cells than
/// its particles are worth, it is folded onto a smaller grid: far places then share cells, which
/// costs some distance tests but misses nobody, and memory follows the count of particles.
class NeighbourGrid {
 public:
  /// As many floats as the widest SIMD vector holds.
  static constexpr std::size_t kBatchSize = 16;

  /// Indices of sorted particles, `end` excluded.
  struct Run {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::uint32_t size() const { return end - begin; }
  };

  /// Up to kBatchSize particles of one row, which share their candidates for neighbours.
  struct Batch {
    Run members;
    Run runs;  ///< which of the grid's runs hold the candidates
  };

  /// One coordinate of every particle for each axis, from 0 to the extent. A flat world has no z.
  using Coordinates = std::array<std::span<const float>, 3>;

  /// Sorts the particles, keeping the order within a cell. Follow it with `reorder` on each array.
  void sort(const Coordinates& coordinates, glm::vec3 extent, float reach);

  /// Puts one array into the order of the last sort. `spare` saves allocating.
  template <typename Value>
  void reorder(std::vector<Value>& values, std::vector<Value>& spare) const {
    spare.resize(values.size());
    for (std::size_t index = 0; index < values.size(); ++index) {
      spare[index] = values[origins_[index]];
    }
    values.swap(spare);
  }

  /// Every particle is a member of exactly one.
  [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

  /// Every particle within reach of a member, the members too, once each; and some that are not.
  [[nodiscard]] std::span<const Run> candidates(const Batch& batch) const {
    return std::span(runs_).subspan(batch.runs.begin, batch.runs.size());
  }

  /// The distance tests in one pass over all batches, counting each batch as full.
  [[nodiscard]] std::size_t pair_tests() const;

  [[nodiscard]] std::size_t cell_count() const {
    return static_cast<std::size_t>(cells_.x) * cells_.y * cells_.z;
  }

 private:
  void lay_out(std::size_t count, glm::vec3 extent, float reach);
  void find_cells(const Coordinates& coordinates);
  void sort_by_cell();
  void make_batches();
  void add_runs(int y, int z, int first_column, int last_column);
  [[nodiscard]] int first_cell_of_row(int y, int z) const { return (z * cells_.y + y) * cells_.x; }

  glm::ivec3 cells_{0};
  glm::vec3 period_{};                  // the length after which the cells repeat
  std::vector<int> cell_of_;            // by index before the sort
  std::vector<std::uint32_t> origins_;  // each sorted particle's index before the sort
  std::vector<std::uint32_t> starts_;   // each cell's first particle, and then the count
  std::vector<Batch> batches_;
  std::vector<Run> runs_;
};

/// Calls `work(batch)` for every batch of `grid`, on all threads.
template <typename Work>
void for_each_batch(const NeighbourGrid& grid, const Work& work) {
  constexpr std::size_t kBatchesPerTask = 96;  // some ten microseconds of work
  const std::span<const NeighbourGrid::Batch> batches = grid.batches();
  in_parallel(batches.size(), kBatchesPerTask, [&](std::size_t begin, std::size_t end) {
    for (const NeighbourGrid::Batch& batch : batches.subspan(begin, end - begin)) {
      work(batch);
    }
  });
}

}  // namespace poise
