#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace poise::nbody {

/// Sorts points into compact groups of at most kPackSize, by cutting boxes across their longest
/// side. Groups that follow each other lie near each other.
class Grouping {
 public:
  struct Point {
    std::array<float, 3> position;
    int index;
  };

  /// Groups the `count` points that `position_of(index)` gives. There must be at least one.
  template <typename PositionOf>
  void regroup(std::size_t count, const PositionOf& position_of) {
    points_.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
      points_[index] = {position_of(index), static_cast<int>(index)};
    }
    cut_into_groups();
  }

  [[nodiscard]] std::size_t size() const { return starts_.size() - 1; }
  [[nodiscard]] std::span<const int> members(std::size_t group) const {
    return std::span(order_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }

 private:
  void cut_into_groups();

  std::vector<Point> points_;
  std::vector<std::uint8_t> starts_group_;  // per point; bytes, so that threads can share it
  std::vector<int> order_;
  std::vector<std::size_t> starts_;  // in `order_`, and its end
};

}  // namespace poise::nbody
