#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "core/hasher.hpp"
#include "core/random.hpp"
#include "sim/sand/grid.hpp"
#include "sim/sand/moments.hpp"
#include "sim/sand/strata.hpp"

namespace poise::sand {

/// Where grains leave a bed. From `gate` to `mouth`, a grain at or above `sill` heads for the
/// mouth.
struct Outlet {
  bool open = false;
  int gate = 0;
  int mouth = 0;
  float sill = 0.0F;

  bool operator==(const Outlet&) const = default;
};

/// Where a grain's roll ends: at a place kept for it, or at an outlet's mouth or a hole.
struct Goal {
  int column = 0;
  bool leaves = false;
};

/// Resting sand, as layers per column, and the way by which a grain finds its place on it.
///
/// A grain claims its place the moment it lands, and fills it when it has rolled there. The rule
/// sees claimed places as filled, so a pile's shape does not depend on how many grains are rolling.
/// Heights are in column widths.
class Bed {
 public:
  enum class Ground : std::uint8_t { rough, polished, hole };

  explicit Bed(Grid grid);

  /// Puts what is solid in a column at `height`. Its sand rises or sinks with that.
  void set_base(int column, float height);
  void set_ground(int column, Ground ground);
  /// For changing how high each column may grow.
  [[nodiscard]] std::span<float> edit_limits();
  void set_outlets(const std::array<Outlet, 2>& outlets);
  /// By how much the bare ground climbs toward the right.
  void set_slope(float slope);

  /// Follows the rule from `column`, and keeps the place that it leads to.
  [[nodiscard]] Goal claim(int column, Material material, Random& random);
  /// Completes a claim. False, and the claim is void, if the beam has since spoilt the goal.
  [[nodiscard]] bool arrive(Goal goal, Material material);
  /// Takes away a column's top grain.
  Material remove(int column);
  /// Whether a column's top grain cannot stay. Less is enough once an avalanche is `under_way`.
  [[nodiscard]] bool slips(int column, bool under_way) const;

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] const Strata& strata() const { return strata_; }
  [[nodiscard]] std::span<const float> tops() const { return tops_; }
  [[nodiscard]] float top(int column) const { return tops_[column]; }
  [[nodiscard]] float claimed_top(int column) const { return claimed_tops_[column]; }
  [[nodiscard]] float base(int column) const { return bases_[column]; }
  [[nodiscard]] float limit(int column) const { return limits_[column]; }
  [[nodiscard]] bool is_hole(int column) const { return grounds_[column] == Ground::hole; }
  [[nodiscard]] bool is_empty(int column) const { return masses_[column] == 0; }
  [[nodiscard]] int count(int column) const;
  /// For a grain that would raise it by `rise`.
  [[nodiscard]] bool has_room(int column, float rise = 1.0F) const {
    return claimed_top(column) + rise <= limit(column);
  }
  /// The middle of a column's top, in the bed's frame.
  [[nodiscard]] glm::vec2 summit(int column) const { return grid_.to_point({column, top(column)}); }
  /// Whether a point in the bed's frame is at or below its surface.
  [[nodiscard]] bool covers(glm::vec2 point) const {
    const int column = grid_.column_under(point.x);
    return point.y <= summit(column).y && !is_hole(column);
  }
  /// No top is higher than this.
  [[nodiscard]] float highest() const { return highest_; }
  [[nodiscard]] int grains() const { return grains_; }

  /// Adds the resting sand, or what that will be once every claim is filled.
  void weigh(Moments& moments) const { weigh(moments, masses_); }
  void weigh_claims(Moments& moments) const { weigh(moments, claimed_masses_); }

  [[nodiscard]] std::size_t heap_bytes() const;
  void hash_into(Hasher& hasher) const;

 private:
  enum class Way : std::uint8_t { left, right, either, rest, leave, full };

  /// How one material lies on this bed as it is tilted now.
  struct Repose {
    float rise;
    float left_slope;
    float right_slope;
    bool gripped;    // its slopes are not whole grains (see grip_of)
    int slide_side;  // which way polished ground takes it: -1, 1, or 0 for neither
  };

  [[nodiscard]] bool is_slippery(int column) const {
    return grounds_[column] == Ground::polished && base(column) == 0.0F;
  }
  [[nodiscard]] Repose repose_of(Material material, bool at_rest) const;
  [[nodiscard]] float pull(int column, float height, int side, const Repose& repose) const;
  [[nodiscard]] Way way_from(int column, const Repose& repose) const;
  void change_count(int column, Material material, int grains);
  void change_claims(int column, Material material, int grains);
  void chart(std::size_t material, int first, int last);
  [[nodiscard]] int beyond_run(std::span<const Way> ways, int column, int direction) const;
  [[nodiscard]] int nearest_not_full(std::span<const Way> ways, int column, Random& random) const;
  void weigh(Moments& moments, std::span<const int> masses) const;

  Grid grid_;
  Strata strata_;
  std::vector<Ground> grounds_;
  std::vector<float> bases_;
  std::vector<float> tops_;
  std::vector<float> claimed_tops_;
  std::vector<float> limits_;
  std::vector<int> masses_;
  std::vector<int> claimed_masses_;
  std::array<Outlet, 2> outlets_{};
  float slope_ = 0.0F;
  float highest_ = 0.0F;
  int grains_ = 0;

  // Per material, way_from each column, so that a whole slope is one scan of bytes.
  std::array<std::vector<Way>, kMaterials.size()> ways_;
  std::array<Repose, kMaterials.size()> reposes_{};
  std::bitset<kMaterials.size()> charted_;
};

}  // namespace poise::sand
