#include "sim/lab/nbody/grouping.hpp"

#include <tbb/parallel_invoke.h>

#include "sim/lab/nbody/pack.hpp"

namespace poise::nbody {

// It never shrinks, since each level of a tree is smaller than the last and the next tree is not.
void Grouping::make_room(std::size_t count) {
  if (count <= marks_.size()) {
    return;
  }
  marks_.resize(count);
  for (Points& points : copies_) {
    points.index.resize(count);
    for (std::vector<float>& along : points.position) {
      along.resize(count);
    }
  }
}

// NOLINTBEGIN(misc-no-recursion): each cut halves a side or a count, so the depth is bounded
void Grouping::cut_into_groups(std::size_t begin, std::size_t end, std::size_t copy) {
  if (end - begin <= kPackSize) {
    marks_[begin] = {static_cast<std::uint8_t>(end - begin), static_cast<std::uint8_t>(copy)};
    return;
  }
  const std::size_t other = 1 - copy;
  const std::size_t middle = cut_box(copies_[copy], begin, end, copies_[other]);
  const auto cut_first = [&] { cut_into_groups(begin, middle, other); };
  const auto cut_second = [&] { cut_into_groups(middle, end, other); };
  if (end - begin > kBodiesPerTask) {
    tbb::parallel_invoke(cut_first, cut_second);
  } else {
    cut_first();
    cut_second();
  }
}
// NOLINTEND(misc-no-recursion)

void Grouping::list_groups(std::size_t count) {
  starts_.clear();
  for (std::size_t first = 0; first < count; first += marks_[first].count) {
    starts_.push_back(first);
  }
}

}  // namespace poise::nbody
