#pragma once

#include <span>

#include "sim/lab/nbody/pack.hpp"

namespace poise::nbody {

/// A bit for each lane of a pack.
using LaneSet = unsigned;

/// How the cells of a pack stand to a cell that meets them.
struct Verdict {
  LaneSet too_close = 0;
  LaneSet far_enough = 0;
  LaneSet needs_full_order = 0;  ///< of the far ones
};

/// Meets `cell` with the cells of each pack in `partners`; in its own pack, with the later ones.
/// Those far enough away act on it and it on them, in `fields`. There is one of the `verdicts`
/// for each partner.
void attract_cells(std::span<const CellPack> packs, CellId cell, std::span<const int> partners,
                   double softening, std::span<CellField> fields, std::span<Verdict> verdicts);

/// Meets the cell in `lane` of `pack` with each body of the leaves in `partners`. All of them must
/// be far from it.
void attract_cell_and_bodies(const CellPack& pack, std::size_t lane,
                             std::span<const BodyPack<float>> leaves, std::span<const int> partners,
                             double softening, CellField& field,
                             std::span<BodyField<float>> leaf_fields);

}  // namespace poise::nbody
