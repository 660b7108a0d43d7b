#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "sim/lab/in_parallel.hpp"

namespace poise {

/// A stable counting sort of particles by the number of their cell, on all threads.
///
/// Each thread takes a range of cells and reads only the blocks of particles that reach into it.
/// Particles move little between sorts, so most blocks are read by one thread alone.
class CellSort {
 public:
  /// `cell_of(index)` is below `cells` for each index below `count`.
  template <typename CellOf>
  void sort(std::size_t count, std::size_t cells, const CellOf& cell_of) {
    cell_of_.resize(count);
    blocks_.resize((count + kBlockSize - 1) / kBlockSize);
    in_parallel(blocks_.size(), kPerTask / kBlockSize, [&](std::size_t begin, std::size_t end) {
      const CellOf own_copy = cell_of;  // the stores cannot alias it, so the loop vectorises
      for (std::size_t block = begin; block < end; ++block) {
        const std::span<int> found = block_of_cells(block);
        for (std::size_t index = 0; index < found.size(); ++index) {
          found[index] = own_copy(block * kBlockSize + index);
        }
        blocks_[block] = range_of(found);
      }
    });
    place_all(static_cast<int>(cells));
  }

  /// Puts each of `arrays` into the order of the last sort. As many `spares` save allocating.
  template <typename Array, std::size_t Count>
  void reorder(const std::array<Array*, Count>& arrays, std::array<Array, Count>& spares) const {
    for (Array& spare : spares) {
      spare.resize(origins_.size());
    }
    in_parallel(origins_.size(), kPerTask, [&](std::size_t begin, std::size_t end) {
      for (std::size_t index = begin; index < end; ++index) {
        for (std::size_t array = 0; array < Count; ++array) {
          spares[array][index] = (*arrays[array])[origins_[index]];
        }
      }
    });
    for (std::size_t array = 0; array < Count; ++array) {
      std::swap(*arrays[array], spares[array]);
    }
  }

  /// The first sorted particle in `cell` or beyond it. The cell after the last may be asked for.
  [[nodiscard]] std::uint32_t start_of(int cell) const { return starts_[cell]; }
  [[nodiscard]] int cell_of(std::size_t sorted) const { return cell_of_[origins_[sorted]]; }

 private:
  static constexpr std::size_t kBlockSize = 256;
  static constexpr std::size_t kPerTask = 4096;  // particles

  /// Cells, `end` excluded.
  struct Range {
    int begin;
    int end;
  };

  static Range range_of(std::span<const int> cells);
  std::span<int> block_of_cells(std::size_t block);
  void place_all(int cells);
  void place(Range part);

  std::vector<int> cell_of_;            // by index before the sort
  std::vector<Range> blocks_;           // the cells that each block of particles reaches
  std::vector<int> borders_;            // between the threads' ranges
  std::vector<std::uint32_t> starts_;   // each cell's first particle, and then the count
  std::vector<std::uint32_t> origins_;  // each sorted particle's index before the sort
};

}  // namespace poise
