#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/hasher.hpp"
#include "core/random.hpp"
#include "sim/sand/grid.hpp"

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

/// Each side's sum of grains × distance from x = 0, in half grain widths.
struct Moments {
  std::int64_t left = 0;
  std::int64_t right = 0;

  void add(std::int64_t arm, int grains) { (arm < 0 ? left : right) += std::abs(arm) * grains; }
};

/// Where a grain's roll ends: at a place kept for it, or at an outlet's mouth.
struct Goal {
  int column = 0;
  bool leaves = false;
};

/// Resting sand, as a count per column, and the rule by which a grain finds its place on it.
///
/// A grain claims its place the moment it lands, and fills it when it has rolled there. The rule
/// sees claimed places as filled, so a pile's shape does not depend on how many grains are rolling.
/// Heights are in grains.
class Bed {
 public:
  explicit Bed(Grid grid);

  /// Fills an empty column with something solid up to `height`.
  void place_solid(int column, float height);
  /// For changing how high each column may grow.
  [[nodiscard]] std::span<float> edit_limits();
  void set_outlets(const std::array<Outlet, 2>& outlets);

  /// Follows the rule from `column`, and keeps the place that it leads to.
  [[nodiscard]] Goal claim(int column, Random& random);
  /// Completes a claim. False, and the claim is void, if the beam has since spoilt the goal.
  [[nodiscard]] bool arrive(Goal goal);
  /// Takes away a column's top grain.
  void remove(int column);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::span<const float> tops() const { return tops_; }
  [[nodiscard]] float top(int column) const { return tops_[column]; }
  [[nodiscard]] float claimed_top(int column) const { return claimed_tops_[column]; }
  [[nodiscard]] float base(int column) const {
    return top(column) - static_cast<float>(count(column));
  }
  [[nodiscard]] float limit(int column) const { return limits_[column]; }
  [[nodiscard]] int count(int column) const { return counts_[column]; }
  [[nodiscard]] bool has_room(int column) const {
    return claimed_top(column) + 1.0F <= limit(column);
  }
  /// The middle of a column's top, in the bed's frame.
  [[nodiscard]] glm::vec2 summit(int column) const { return grid_.to_point({column, top(column)}); }
  /// No top is higher than this.
  [[nodiscard]] float highest() const { return highest_; }
  [[nodiscard]] int grains() const { return grains_; }
  [[nodiscard]] Moments moments() const { return moments_; }
  /// What the moments will be once every claim is filled.
  [[nodiscard]] Moments claimed_moments() const { return claimed_moments_; }

  [[nodiscard]] std::size_t heap_bytes() const;
  void hash_into(Hasher& hasher) const { hasher.add(counts_); }

 private:
  enum class Way : std::uint8_t { left, right, either, rest, leave, full };

  void change_count(int column, int grains);
  void change_claims(int column, int grains);
  [[nodiscard]] Way way_from(int column) const;
  void chart(int first, int last);
  [[nodiscard]] int beyond_run(int column, int direction) const;
  [[nodiscard]] int nearest_not_full(int column, Random& random) const;

  Grid grid_;
  std::vector<int> counts_;
  std::vector<float> tops_;
  std::vector<float> claimed_tops_;
  std::vector<float> limits_;
  std::array<Outlet, 2> outlets_{};
  std::vector<Way> ways_;  // way_from each column, so that a whole slope is one scan of bytes
  bool ways_stale_ = true;
  float highest_ = 0.0F;
  int grains_ = 0;
  Moments moments_;
  Moments claimed_moments_;
};

}  // namespace poise::sand
