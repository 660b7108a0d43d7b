#pragma once

#include <vector>

#include "sim/material.hpp"

namespace poise::sand {

/// A run of grains of one material in one column.
struct Layer {
  int grains = 0;
  Material material = Material::classic;

  bool operator==(const Layer&) const = default;
};

/// What lies in each column, as a stack of layers. Buried layers share one pool, so a copy is two
/// allocations, and a column of one material needs none of its own.
class Strata {
 public:
  explicit Strata(int columns) : tops_(columns) {}

  void push(int column, Material material) {
    Link& top = tops_[column];
    if (top.layer.grains > 0 && top.layer.material != material) {
      top = {.layer = {}, .below = bury(top)};
    }
    top.layer = {top.layer.grains + 1, material};
  }

  Material pop(int column) {
    Link& top = tops_[column];
    const Material material = top.layer.material;
    if (--top.layer.grains == 0 && top.below != kNone) {
      const int exposed = top.below;
      top = buried_[exposed];
      buried_[exposed].below = free_;
      free_ = exposed;
    }
    return material;
  }

  [[nodiscard]] Layer top(int column) const { return tops_[column].layer; }

  /// Calls `visit(layer)` from the top down.
  void visit(int column, auto visit) const {
    for (Link link = tops_[column]; link.layer.grains > 0;
         link = link.below == kNone ? Link{} : buried_[link.below]) {
      visit(link.layer);
    }
  }

  [[nodiscard]] std::size_t heap_bytes() const {
    return (tops_.capacity() + buried_.capacity()) * sizeof(Link);
  }

 private:
  static constexpr int kNone = -1;

  struct Link {
    Layer layer{};
    int below = kNone;
  };

  int bury(Link link) {
    if (free_ == kNone) {
      buried_.push_back(link);
      return static_cast<int>(buried_.size()) - 1;
    }
    const int index = free_;
    free_ = buried_[index].below;
    buried_[index] = link;
    return index;
  }

  std::vector<Link> tops_;
  std::vector<Link> buried_;
  int free_ = kNone;  // the unused links of the pool form a stack of their own
};

}  // namespace poise::sand
