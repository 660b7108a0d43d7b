#include "sim/lab/nbody/tree_sum.hpp"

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

}  // namespace

double TreeSum::accelerate(Bodies& bodies, Gravity gravity) {
  start_afresh(bodies, gravity.softening);
  meet_cells_with_cells(gravity.softening);
  meet_cells_with_leaves(gravity.softening);
  meet_leaves_with_leaves(gravity.softening);
  const std::span<BodyField<float>> fields = leaf_fields_.add_up();
  tree_.hand_fields_down(cell_fields_.add_up(), fields);
  return unpack<float>(tree_.leaves(), fields, gravity, bodies);
}

void TreeSum::start_afresh(const Bodies& bodies, double softening) {
  tree_.rebuild(bodies, softening);
  shares_ = shares_for(tree_.leaves().size());
  for (Agenda* agenda :
       {&cells_with_cells_, &last_round_, &cells_with_leaves_, &leaves_with_leaves_}) {
    agenda->open(shares_);
  }
  too_close_.resize(shares_);
  cell_fields_.clear(tree_.cell_packs().size(), shares_);
  leaf_fields_.clear(tree_.leaves().size(), shares_);
}

void TreeSum::meet_cells_with_cells(double softening) {
  // Any two bodies part ways in exactly one pack, so meetings within packs cover every pair once.
  const std::span<const CellPack> packs = tree_.cell_packs();
  for (std::size_t pack = 0; pack < packs.size(); ++pack) {
    for (std::size_t lane = 0; lane + 1 < packs[pack].count; ++lane) {
      book(CellId::at(pack, lane), pack, 0);
    }
  }
  // Each round books the next, one opening deeper.
  while (cells_with_cells_.publish(cell_count())) {
    hold_round(cells_with_cells_, softening);
  }
  last_round_.publish(cell_count());
  hold_round(last_round_, softening);
}

void TreeSum::hold_round(const Agenda& agenda, double softening) {
  deal(cell_count(), shares_, [&](std::size_t cell, std::size_t share) {
    const std::span<const int> partners = agenda.partners_of(cell);
    if (partners.empty()) {
      return;
    }
    const CellId host{cell};
    std::vector<LaneSet>& too_close = too_close_[share].value;
    too_close.resize(partners.size());
    attract_cells(tree_.cell_packs(), host, partners, softening,
                  cell_fields_.of(share, host.pack(), partners), too_close);
    for (std::size_t index = 0; index < partners.size(); ++index) {
      for (LaneSet lanes = too_close[index]; lanes != 0; lanes &= lanes - 1) {
        open_one(host, CellId::at(partners[index], std::countr_zero(lanes)), share);
      }
    }
  });
}

void TreeSum::book(CellId host, std::size_t partner, std::size_t share) {
  const std::span<const CellPack> packs = tree_.cell_packs();
  const bool all_leaves = packs[host.pack()].holds_leaves && packs[partner].holds_leaves;
  (all_leaves ? last_round_ : cells_with_cells_).book(share, host.index, partner);
}

void TreeSum::open_one(CellId host, CellId other, std::size_t share) {
  CellView small(tree_, host);
  CellView large(tree_, other);
  if (small.is_leaf() && large.is_leaf()) {
    leaves_with_leaves_.book(share, small.contents(), large.contents());
    return;
  }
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

void TreeSum::meet_cells_with_leaves(double softening) {
  cells_with_leaves_.publish(cell_count());
  deal(cell_count(), shares_, [&](std::size_t index, std::size_t share) {
    const std::span<const int> partners = cells_with_leaves_.partners_of(index);
    if (!partners.empty()) {
      const CellId cell{index};
      attract_cell_and_bodies(
          tree_.cell_packs()[cell.pack()], cell.lane(), tree_.leaves(), partners, softening,
          cell_fields_.of(share, cell.pack(), {})[cell.pack()], leaf_fields_.of(share, partners));
    }
  });
}

void TreeSum::meet_leaves_with_leaves(double softening) {
  leaves_with_leaves_.publish(tree_.leaves().size());
  deal(tree_.leaves().size(), shares_, [&](std::size_t leaf, std::size_t share) {
    const std::span<const int> partners = leaves_with_leaves_.partners_of(leaf);
    attract_bodies(tree_.leaves(), leaf, partners, softening,
                   leaf_fields_.of(share, leaf, partners));
  });
}

}  // namespace poise::nbody
