#include "sim/lab/nbody/tree.hpp"

#include <algorithm>

#include "sim/lab/nbody/packing.hpp"
#include "sim/lab/nbody/shift_kernels.hpp"
#include "sim/lab/nbody/threads.hpp"
#include "sim/lab/nbody/tolerance.hpp"

namespace poise::nbody {
namespace {

/// Keeps cells that act as wholes so far apart that the highest derivative of 1/r fits in a float.
constexpr float kLeastRadius = 1e-3F;

constexpr std::size_t kCellPacksPerTask = kPacksPerTask / kPackSize;

void fill(CellPack& pack, std::span<const int> members, std::span<const Cell> cells,
          std::size_t first_member) {
  pack.count = members.size();
  for (std::size_t lane = 0; lane < kPackSize; ++lane) {
    const bool used = lane < pack.count;
    const int member = members[used ? lane : 0];
    const Cell& cell = cells[member];
    for (std::size_t axis = 0; axis < 3; ++axis) {
      pack.position[axis][lane] = cell.centre[axis];
    }
    for (std::size_t n = 0; n < kMomentCount; ++n) {
      pack.moments[n][lane] = used ? cell.moments[n] : 0.0F;
    }
    pack.members[lane] = static_cast<int>(first_member) + member;
    pack.radius[lane] = std::max(cell.radius, kLeastRadius);
  }
}

void summarise_all(std::span<const CellPack> packs, std::vector<Cell>& cells) {
  cells.resize(packs.size());
  spread(packs.size(), [&](std::size_t pack) { cells[pack] = summarise(packs[pack]); });
}

Series series_at(const CellPack& pack, const CellField& field, std::size_t lane) {
  Series series;
  std::ranges::transform(pack.position, series.centre.begin(), in_lane(lane));
  std::ranges::transform(field.terms, series.terms.begin(), in_lane(lane));
  return series;
}

}  // namespace

void Tree::rebuild(const Bodies& bodies, double softening) {
  grouping_.regroup(bodies.size(),
                    [&](std::size_t body) { return within_horizon<float>(bodies.position[body]); });
  leaves_.resize(grouping_.size());
  leaf_cells_.resize(grouping_.size());
  cells_.resize(grouping_.size());
  spread(leaves_.size(), [&](std::size_t leaf) {
    const Grouping::Group group = grouping_[leaf];
    fill(leaves_[leaf], group.members(), bodies,
         [&](std::size_t lane) { return group.position_of(lane); });
    cells_[leaf] = summarise(leaves_[leaf]);
  });

  const MassSketch sketch(cells_, softening);
  level_starts_.assign(1, 0);
  add_level(0);
  while (grouping_.size() > 1) {
    const std::size_t first_member = level_starts_.back() - grouping_.size();
    summarise_all(cell_packs().subspan(first_member), cells_);
    add_level(first_member);
  }
  spread(
      level_starts_.back(), [&](std::size_t pack) { sketch.set_sensitivity(cell_packs_[pack]); },
      kCellPacksPerTask);
}

void Tree::add_level(std::size_t first_member) {
  grouping_.regroup(cells_.size(), [&](std::size_t cell) { return cells_[cell].centre; });
  const std::size_t start = level_starts_.back();
  level_starts_.push_back(start + grouping_.size());
  cell_packs_.resize(std::max(cell_packs_.size(), level_starts_.back()));
  spread(
      grouping_.size(),
      [&](std::size_t group) {
        CellPack& pack = cell_packs_[start + group];
        fill(pack, grouping_[group].members(), cells_, first_member);
        pack.holds_leaves = start == 0;
        for (std::size_t lane = 0; pack.holds_leaves && lane < pack.count; ++lane) {
          leaf_cells_[pack.members[lane]] = CellId::at(group, lane);
        }
      },
      kCellPacksPerTask);
}

void Tree::hand_fields_down(std::span<CellField> cell_fields) const {
  for (std::size_t level = level_count() - 1; level > 0; --level) {
    const std::size_t start = level_starts_[level];
    const auto hand_down_pack = [&](std::size_t index) {
      const CellPack& pack = cell_packs_[start + index];
      for (std::size_t lane = 0; lane < pack.count; ++lane) {
        const int member = pack.members[lane];
        hand_down(series_at(pack, cell_fields[start + index], lane), cell_packs_[member],
                  cell_fields[member]);
      }
    };
    spread(level_starts_[level + 1] - start, hand_down_pack, kCellPacksPerTask);
  }
}

void Tree::hand_down_to_leaf(std::span<const CellField> cell_fields, std::size_t leaf,
                             BodyField<float>& field) const {
  const CellId cell = leaf_cells_[leaf];
  hand_down(series_at(cell_packs_[cell.pack()], cell_fields[cell.pack()], cell.lane()),
            leaves_[leaf], field);
}

}  // namespace poise::nbody
