#pragma once

#include <span>
#include <vector>

#include "sim/ballast/rules.hpp"

namespace poise::ballast {

/// What a board is to sand: a grid of bins, with one ring of empty ones round it.
class Bins {
 public:
  struct Bin {
    tilt::Floor floor = tilt::Floor::none;
    int base = 0;         ///< the height of its bottom, in grains
    unsigned walled = 0;  ///< a bit for each of tilt::kEightWays in which a solid stands
  };

  /// Sand must be this many grains high to cross a rail or any other solid.
  static constexpr int kWallHeight = 18;
  static constexpr int kPitGrains = static_cast<int>(tilt::kPitDepth / kGrainHeight);

  Bins(const tilt::Board& board, std::span<const tilt::Solid> irons);

  [[nodiscard]] int count() const { return static_cast<int>(bins_.size()); }
  [[nodiscard]] const Bin& operator[](int bin) const { return bins_[bin]; }
  /// Places off the board are in the ring.
  [[nodiscard]] int at(glm::dvec2 place) const;
  /// Only for a bin that is not in the ring.
  [[nodiscard]] int beside(int bin, glm::ivec2 way) const { return bin + way.y * size_.x + way.x; }
  /// Its middle, in half bins from the board's, so that sums of moments are exact.
  [[nodiscard]] glm::ivec2 arm(int bin) const {
    return 2 * glm::ivec2(bin % size_.x, bin / size_.x) + 1 - size_;
  }
  [[nodiscard]] glm::dvec2 centre(int bin) const { return 0.5 * kBinWidth * glm::dvec2(arm(bin)); }

 private:
  glm::ivec2 size_;
  std::vector<Bin> bins_;
};

}  // namespace poise::ballast
