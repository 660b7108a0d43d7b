#pragma once

#include <span>
#include <vector>

#include "sim/lab/nbody/bodies.hpp"
#include "sim/lab/nbody/grouping.hpp"
#include "sim/lab/nbody/pack.hpp"

namespace poise::nbody {

/// Bodies nested by neighbourhood, sixteen at a time. A leaf is a pack of bodies. Each leaf is one
/// cell of the level above, whose packs are cells in turn, until a single pack is left.
class Tree {
 public:
  void rebuild(const Bodies& bodies, double softening);

  /// Adds what acts on each cell to the cells that it holds, from the top down to the leaves.
  void hand_fields_down(std::span<CellField> cell_fields) const;
  /// After that, adds what acts on one leaf to the `field` of its bodies.
  void hand_down_to_leaf(std::span<const CellField> cell_fields, std::size_t leaf,
                         BodyField<float>& field) const;

  [[nodiscard]] std::size_t level_count() const { return level_starts_.size() - 1; }
  /// The first of a level's `cell_packs`, up to `level_count` for the end of the last.
  [[nodiscard]] std::size_t level_start(std::size_t level) const { return level_starts_[level]; }

  [[nodiscard]] std::span<const BodyPack<float>> leaves() const { return leaves_; }
  /// Of all levels, lowest first.
  [[nodiscard]] std::span<const CellPack> cell_packs() const {
    return std::span(cell_packs_).first(level_starts_.back());
  }

 private:
  /// Packs `cells_`, which stand for the packs from `first_member` on.
  void add_level(std::size_t first_member);

  std::vector<BodyPack<float>> leaves_;
  std::vector<CellId> leaf_cells_;         // the cell that each leaf is
  std::vector<CellPack> cell_packs_;       // with room to spare
  std::vector<std::size_t> level_starts_;  // in `cell_packs_`, and its end
  Grouping grouping_;
  std::vector<Cell> cells_;  // of the level being built
};

}  // namespace poise::nbody
