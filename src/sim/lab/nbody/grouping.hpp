#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/lab/nbody/cut_kernel.hpp"
#include "sim/lab/nbody/threads.hpp"

namespace poise::nbody {

/// Sorts points into compact groups of at most kPackSize, by cutting boxes across their longest
/// side. Groups that follow each other lie near each other.
class Grouping {
 public:
  struct Group {
    const Points& points;
    std::size_t first;
    std::size_t count;

    [[nodiscard]] std::span<const int> members() const {
      return std::span(points.index).subspan(first, count);
    }
    [[nodiscard]] std::array<float, 3> position_of(std::size_t member) const {
      const auto& [x, y, z] = points.position;
      return {x[first + member], y[first + member], z[first + member]};
    }
  };

  /// Groups the `count` points that `position_of(index)` gives. There must be at least one.
  template <typename PositionOf>
  void regroup(std::size_t count, const PositionOf& position_of) {
    make_room(count);
    const auto enter = [&, &points = copies_.front()](std::size_t index) {
      const std::array<float, 3> position = position_of(index);
      for (std::size_t axis = 0; axis < 3; ++axis) {
        points.position[axis][index] = position[axis];
      }
      points.index[index] = static_cast<int>(index);
    };
    spread(count, enter, kBodiesPerTask);
    cut_into_groups(0, count, 0);
    list_groups(count);
  }

  [[nodiscard]] std::size_t size() const { return starts_.size(); }
  [[nodiscard]] Group operator[](std::size_t group) const {
    const std::size_t first = starts_[group];
    return {copies_[marks_[first].copy], first, marks_[first].count};
  }

 private:
  /// Left at the first point of each group.
  struct Mark {
    std::uint8_t count;
    std::uint8_t copy;
  };

  void make_room(std::size_t count);
  void cut_into_groups(std::size_t begin, std::size_t end, std::size_t copy);
  void list_groups(std::size_t count);

  std::array<Points, 2> copies_;  // each cut moves a box from one to the other
  std::vector<Mark> marks_;
  std::vector<std::size_t> starts_;
};

}  // namespace poise::nbody
