#pragma once

#include <vector>

#include "sim/lab/nbody/agenda.hpp"
#include "sim/lab/nbody/bodies.hpp"
#include "sim/lab/nbody/cell_kernel.hpp"
#include "sim/lab/nbody/threads.hpp"
#include "sim/lab/nbody/tree.hpp"

namespace poise::nbody {

/// Gravity by a fast multipole method, at a cost in proportion to the number of bodies.
///
/// Cells far apart act on each other as wholes. Of two that are too close the larger is opened,
/// and the other meets all that it holds in one vector. Only neighbouring leaves meet body by body.
/// Every action has its reaction, which conserves momentum. It keeps only working memory.
class TreeSum {
 public:
  /// Sets every body's acceleration and returns the potential energy.
  double accelerate(Bodies& bodies, Gravity gravity);

 private:
  /// What one share has found out about its present host.
  struct Notes {
    std::vector<Verdict> verdicts;  // by partner
    std::vector<int> neighbours;    // the leaves that it meets body by body
  };

  void start_afresh(const Bodies& bodies);
  void meet_cells_with_cells();
  void meet_leaves_with_leaves();
  void meet_cells_with_leaves();

  /// Calls `visit(cell, share)` for every lane of every pack of cells.
  template <typename Visit>
  void deal_cells(const Visit& visit);
  /// Calls `too_close(cell)` for each cell of the `partners` that cannot meet `host` as a whole.
  template <typename TooClose>
  void meet(CellId host, std::span<const int> partners, std::size_t share,
            const TooClose& too_close);
  void book(CellId host, std::size_t partner, std::size_t share);
  /// Books what takes the place of a meeting of two cells that are too close, and not both leaves.
  void open_one(CellId host, CellId other, std::size_t share);

  [[nodiscard]] std::size_t cell_count() const { return tree_.cell_packs().size() * kPackSize; }

  Tree tree_;
  double softening_ = 0.0;
  std::size_t shares_ = 1;
  Agenda cells_with_cells_;
  // Most meetings of cells are between leaves. They open no further cells, so they can all wait for
  // one round, in which each leaf is loaded once.
  Agenda leaves_with_leaves_;
  Agenda cells_with_leaves_;
  std::vector<Unshared<Notes>> notes_;
  Tally<CellField> cell_fields_;
  Tally<BodyField<float>> leaf_fields_;
};

}  // namespace poise::nbody
