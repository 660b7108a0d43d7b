#include "sim/lab/cell_sort.hpp"

#include <tbb/task_arena.h>

#include <algorithm>

namespace poise {

CellSort::Range CellSort::range_of(std::span<const int> cells) {
  Range range{cells.front(), cells.front()};
  for (const int cell : cells) {
    range = {std::min(range.begin, cell), std::max(range.end, cell + 1)};
  }
  return range;
}

std::span<int> CellSort::block_of_cells(std::size_t block) {
  const std::span<int> rest = std::span(cell_of_).subspan(block * kBlockSize);
  return rest.first(std::min(kBlockSize, rest.size()));
}

// A stable sort has only one outcome, so the parts may follow the number of threads.
void CellSort::place_all(int cells) {
  const std::size_t count = cell_of_.size();
  origins_.resize(count);
  starts_.resize(cells + 1);
  starts_.back() = static_cast<std::uint32_t>(count);

  const std::size_t threads = tbb::this_task_arena::max_concurrency();
  const std::size_t parts = std::clamp<std::size_t>(count / kPerTask, 1, threads);
  borders_.assign({0, cells});
  for (std::size_t part = 1; part < parts; ++part) {
    borders_.push_back(cell_of_[count * part / parts]);
  }
  std::ranges::sort(borders_);
  in_parallel(parts, 1,
              [&](std::size_t begin, std::size_t end) { place({borders_[begin], borders_[end]}); });
}

// Filling each cell from its end leaves `starts_` pointing at its beginning.
void CellSort::place(Range part) {
  const std::span<std::uint32_t> starts =
      std::span(starts_).subspan(part.begin, part.end - part.begin);
  std::ranges::fill(starts, 0);
  std::size_t placed = 0;  // at first, by the parts before this one
  for (std::size_t block = 0; block < blocks_.size(); ++block) {
    if (blocks_[block].end <= part.begin) {
      placed += block_of_cells(block).size();
    } else if (blocks_[block].begin < part.end) {
      for (const int cell : block_of_cells(block)) {
        if (cell < part.begin) {
          ++placed;
        } else if (cell < part.end) {
          ++starts_[cell];
        }
      }
    }
  }
  for (std::uint32_t& start : starts) {
    placed += start;
    start = static_cast<std::uint32_t>(placed);
  }
  for (std::size_t block = blocks_.size(); block-- > 0;) {
    if (blocks_[block].end <= part.begin || blocks_[block].begin >= part.end) {
      continue;
    }
    const std::span<const int> cells = block_of_cells(block);
    for (std::size_t index = cells.size(); index-- > 0;) {
      if (cells[index] >= part.begin && cells[index] < part.end) {
        origins_[--starts_[cells[index]]] = static_cast<std::uint32_t>(block * kBlockSize + index);
      }
    }
  }
}

}  // namespace poise
