#include "sim/lab/nbody/tree_sum.hpp"

#include <hwy/cache_control.h>

#include <bit>
#include <glm/geometric.hpp>
#include <utility>

#include "sim/lab/nbody/packing.hpp"
#include "sim/lab/nbody/pair_kernel.hpp"

namespace poise::nbody {
namespace {

/// One lane of a pack of cells, read as if it stood alone.
class CellView {
 public:
  CellView(const Tree& tree, CellId id) : pack_(&tree.cell_packs()[id.pack()]), id_(id) {}

  [[nodiscard]] CellId id() const { return id_; }
  [[nodiscard]] bool is_leaf() const { return pack_->holds_leaves; }
  [[nodiscard]] std::size_t contents() const { return pack_->members[id_.lane()]; }
  [[nodiscard]] float radius() const { return pack_->radius[id_.lane()]; }

  /// Whether every point of `other` is far from this cell.
  [[nodiscard]] bool is_far_from_all_of(const CellView& other) const {
    constexpr float kClearance = 2.0F;  // radii
    const float reach = kClearance * radius();
    return glm::distance(centre(), other.centre()) > reach + other.radius();
  }

 private:
  [[nodiscard]] glm::vec3 centre() const {
    const auto& [x, y, z] = pack_->position;
    return {x[id_.lane()], y[id_.lane()], z[id_.lane()]};
  }

  const CellPack* pack_;
  CellId id_;
};

/// Neighbours lie all over memory, where the processor cannot guess which comes next.
void prefetch(const BodyPack<float>& leaf) {
  for (const Lanes<float>& along : leaf.position) {
    hwy::Prefetch(&along);
  }
  hwy::Prefetch(&leaf.moments);
  hwy::Prefetch(&leaf.unit_masses);
}

}  // namespace

double TreeSum::accelerate(Bodies& bodies, Gravity gravity) {
  softening_ = gravity.softening;
  start_afresh(bodies);
  meet_cells_with_cells();
  meet_leaves_with_leaves();
  meet_cells_with_leaves();
  const std::span<CellField> cell_fields = cell_fields_.add_up();
  tree_.hand_fields_down(cell_fields);
  const auto field_of = [&](std::size_t leaf) {
    BodyField<float> field = leaf_fields_.sum(leaf);
    tree_.hand_down_to_leaf(cell_fields, leaf, field);
    return field;
  };
  return unpack<float>(tree_.leaves(), field_of, gravity, bodies);
}

void TreeSum::start_afresh(const Bodies& bodies) {
  tree_.rebuild(bodies, softening_);
  shares_ = shares_for(tree_.leaves().size());
  for (Agenda* agenda : {&cells_with_cells_, &leaves_with_leaves_, &cells_with_leaves_}) {
    agenda->open(shares_);
  }
  notes_.resize(shares_);
  cell_fields_.clear(tree_.cell_packs().size(), shares_);
  leaf_fields_.clear(tree_.leaves().size(), shares_);
}

// Level by level, since the few cells of the upper ones have as much to do as the many leaves.
template <typename Visit>
void TreeSum::deal_cells(const Visit& visit) {
  for (std::size_t level = 0; level < tree_.level_count(); ++level) {
    const std::size_t first = tree_.level_start(level) * kPackSize;
    deal(tree_.level_start(level + 1) * kPackSize - first, shares_,
         [&](std::size_t index, std::size_t share) { visit(CellId{first + index}, share); });
  }
}

template <typename TooClose>
void TreeSum::meet(CellId host, std::span<const int> partners, std::size_t share,
                   const TooClose& too_close) {
  if (partners.empty()) {
    return;
  }
  std::vector<Verdict>& verdicts = notes_[share].value.verdicts;
  verdicts.resize(partners.size());
  attract_cells(tree_.cell_packs(), host, partners, softening_,
                cell_fields_.of(share, host.pack(), partners), verdicts);
  for (std::size_t index = 0; index < partners.size(); ++index) {
    for (LaneSet lanes = verdicts[index].too_close; lanes != 0; lanes &= lanes - 1) {
      too_close(CellId::at(partners[index], std::countr_zero(lanes)));
    }
  }
}

void TreeSum::meet_cells_with_cells() {
  // Any two bodies part ways in exactly one pack, so meetings within packs cover every pair once.
  const std::span<const CellPack> packs = tree_.cell_packs();
  for (std::size_t pack = 0; pack < packs.size(); ++pack) {
    for (std::size_t lane = 0; lane + 1 < packs[pack].count; ++lane) {
      book(CellId::at(pack, lane), pack, 0);
    }
  }
  // Each round books the next, one opening deeper.
  while (cells_with_cells_.publish(cell_count())) {
    deal_cells([&](CellId host, std::size_t share) {
      meet(host, cells_with_cells_.partners_of(host.index), share,
           [&](CellId other) { open_one(host, other, share); });
    });
  }
}

void TreeSum::meet_leaves_with_leaves() {
  leaves_with_leaves_.publish(cell_count());
  deal(tree_.level_start(1) * kPackSize, shares_, [&](std::size_t index, std::size_t share) {
    const CellId host{index};
    if (host.lane() >= tree_.cell_packs()[host.pack()].count) {
      return;
    }
    std::vector<int>& neighbours = notes_[share].value.neighbours;
    neighbours.clear();
    meet(host, leaves_with_leaves_.partners_of(index), share, [&](CellId other) {
      neighbours.push_back(static_cast<int>(CellView(tree_, other).contents()));
      prefetch(tree_.leaves()[neighbours.back()]);
    });
    const std::size_t leaf = CellView(tree_, host).contents();
    attract_bodies(tree_.leaves(), leaf, neighbours, softening_,
                   leaf_fields_.of(share, leaf, neighbours));
  });
}

void TreeSum::book(CellId host, std::size_t partner, std::size_t share) {
  const std::span<const CellPack> packs = tree_.cell_packs();
  const bool all_leaves = packs[host.pack()].holds_leaves && packs[partner].holds_leaves;
  (all_leaves ? leaves_with_leaves_ : cells_with_cells_).book(share, host.index, partner);
}

void TreeSum::open_one(CellId host, CellId other, std::size_t share) {
  CellView small(tree_, host);
  CellView large(tree_, other);
  if (small.radius() > large.radius()) {
    std::swap(small, large);
  }
  if (!large.is_leaf()) {
    book(small.id(), large.contents(), share);
  } else if (small.is_far_from_all_of(large)) {
    // A wide leaf of the outskirts, which would otherwise meet the whole core body by body.
    cells_with_leaves_.book(share, small.id().index, large.contents());
  } else {
    book(large.id(), small.contents(), share);
  }
}

void TreeSum::meet_cells_with_leaves() {
  cells_with_leaves_.publish(cell_count());
  deal_cells([&](CellId cell, std::size_t share) {
    const std::span<const int> partners = cells_with_leaves_.partners_of(cell.index);
    if (!partners.empty()) {
      attract_cell_and_bodies(
          tree_.cell_packs()[cell.pack()], cell.lane(), tree_.leaves(), partners, softening_,
          cell_fields_.of(share, cell.pack(), {})[cell.pack()], leaf_fields_.of(share, partners));
    }
  });
}

}  // namespace poise::nbody
