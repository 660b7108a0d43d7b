#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/hasher.hpp"
#include "sim/sand/level.hpp"

namespace poise::sand {

/// The sand that is left to pour, and where it may be poured.
class Supply {
 public:
  explicit Supply(const Level& level);

  /// The scoop wanted or, once that is used up, the next that is not.
  [[nodiscard]] int scoop_for(int wanted) const;
  /// Where the spout is for a pointer at `x`: there, or at the nearest open chute.
  [[nodiscard]] float spout_for(float x) const;

  /// Uses up one filling of a scoop and, in a level where they close, the chute at `x`.
  void use(int scoop, float x);
  /// Returns how many of the `grams` there were.
  int take(int grams);

  [[nodiscard]] int left_of(int scoop) const { return scoops_left_[scoop]; }
  [[nodiscard]] int grams_left() const { return grams_left_; }
  [[nodiscard]] const std::vector<float>& open_chutes() const { return open_chutes_; }
  /// Of sand, or of open chutes.
  [[nodiscard]] bool empty() const {
    return grams_left_ == 0 || (chutes_close_ && open_chutes_.empty());
  }

  void hash_into(Hasher& hasher) const { hasher.add(scoops_left_, open_chutes_, grams_left_); }

 private:
  std::vector<int> scoops_left_;
  std::vector<float> open_chutes_;
  bool chutes_close_;
  int grams_left_;
};

/// The one of `places` that is nearest to `x`, or `x` itself if there are none.
template <typename Number>
Number nearest_of(const std::vector<Number>& places, Number x) {
  const auto nearest =
      std::ranges::min_element(places, {}, [x](Number place) { return std::abs(place - x); });
  return nearest == places.end() ? x : *nearest;
}

}  // namespace poise::sand
