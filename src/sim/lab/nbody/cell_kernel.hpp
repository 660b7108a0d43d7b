#pragma once

#include <span>

#include "sim/lab/nbody/pack.hpp"

namespace poise::nbody {

/// A lane of a pack of cells.
struct CellId {
  std::size_t index = 0;

  static CellId at(std::size_t pack, std::size_t lane) { return {pack * kPackSize + lane}; }
  [[nodiscard]] std::size_t pack() const { return index / kPackSize; }
  [[nodiscard]] std::size_t lane() const { return index % kPackSize; }
};

/// A bit for each lane of a pack.
using LaneSet = unsigned;

/// Meets `cell` with the cells of each pack in `partners`; in its own pack, with the later ones.
/// Those far enough away act on it and it on them, in `fields`. The rest go in `too_close`, by
/// partner.
void attract_cells(std::span<const CellPack> packs, CellId cell, std::span<const int> partners,
                   double softening, std::span<CellField> fields, std::span<LaneSet> too_close);

/// Meets the cell in `lane` of `pack` with each body of the leaves in `partners`. All of them must
/// be far from it.
void attract_cell_and_bodies(const CellPack& pack, std::size_t lane,
                             std::span<const BodyPack<float>> leaves, std::span<const int> partners,
                             double softening, CellField& field,
                             std::span<BodyField<float>> leaf_fields);

}  // namespace poise::nbody
