#pragma once

#include <cstdint>
#include <vector>

#include "core/hasher.hpp"
#include "core/random.hpp"
#include "sim/ballast/bins.hpp"

namespace poise::ballast {

/// The sand that lies on a board, as a count for each bin.
class Bed {
 public:
  /// `bins` must outlive it.
  explicit Bed(const Bins& bins) : bins_(&bins), grains_(bins.count()) {}

  /// Drains the sieve, and lets slopes that are too steep under a board's `slope` slide.
  void step(glm::dvec2 slope, Random& random);
  /// Where there is no floor, the grain is spilled.
  void land(glm::dvec2 place);

  [[nodiscard]] int grains(int bin) const { return grains_[bin]; }
  /// Of the sand's top or else the floor, above the board's top.
  [[nodiscard]] double height(int bin) const { return kGrainHeight * top(bin); }
  /// The mean over the bins round a place, of the sand's depth and of its height.
  [[nodiscard]] double depth_near(glm::dvec2 place) const;
  [[nodiscard]] double height_near(glm::dvec2 place) const;
  /// How much of the volume of a cell of pit is sand.
  [[nodiscard]] double share_of_pit(glm::dvec2 cell_centre) const;

  /// About `pivot`, of all of it and of the part that lies on sieve.
  [[nodiscard]] glm::dvec2 torque(glm::dvec2 pivot) const { return all_.torque(pivot); }
  [[nodiscard]] glm::dvec2 draining_torque(glm::dvec2 pivot) const { return sieve_.torque(pivot); }

  [[nodiscard]] int total() const { return all_.grains; }
  [[nodiscard]] int drained() const { return drained_; }
  [[nodiscard]] int spilled() const { return spilled_; }
  /// Where grains have left the board since the last step began.
  [[nodiscard]] const std::vector<glm::dvec2>& departures() const { return departures_; }

  void add_to(Hasher& hasher) const { hasher.add(grains_, drained_, spilled_); }

 private:
  struct Load {
    int grains = 0;
    glm::vec<2, std::int64_t> moment{};  // grains × Bins::arm

    void add(int count, glm::ivec2 arm);
    [[nodiscard]] glm::dvec2 torque(glm::dvec2 pivot) const;
  };

  [[nodiscard]] int top(int bin) const { return (*bins_)[bin].base + grains_[bin]; }
  [[nodiscard]] double mean_near(glm::dvec2 place, int (Bed::*grains_of)(int) const) const;
  void add(int bin, int count);
  void drain(int bin, Random& random);
  void slide(int bin, std::span<const float> falls, Random& random);

  const Bins* bins_;
  std::vector<int> grains_;
  Load all_;
  Load sieve_;
  int drained_ = 0;
  int spilled_ = 0;
  bool backward_ = false;
  std::vector<glm::dvec2> departures_;
};

}  // namespace poise::ballast
