#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "sim/sand/bed.hpp"
#include "sim/sand/grains.hpp"

namespace poise::sand {

/// A bed together with the grains that are still rolling on it. Points are in the bed's frame.
class Pile {
 public:
  struct Leaver {
    glm::vec2 point;
    Tag tag;
    bool through_hole;
  };

  explicit Pile(Bed bed);

  /// Takes a grain that met the surface on its way `from` one point `to` another.
  void land(glm::vec2 from, glm::vec2 to, Tag tag, Random& random);

  /// Makes room for so many grains to be `rolling`, and `arriving` in one step.
  void reserve(int rolling, int arriving);

  /// Sets the grains above their column's limit rolling.
  void shed_overflow(Random& random);

  /// Sets rolling the real sand that lies too steeply. Once some has begun to slide, all slopes
  /// give way down to their angle of repose.
  void avalanche(Random& random);

  /// One step for every rolling grain. Returns those that have left the bed, until the next call.
  std::span<const Leaver> roll(Random& random);

  /// Adds the resting sand, and the rolling sand where it is now.
  void weigh_with_rolling(Moments& moments) const;

  [[nodiscard]] Bed& bed() { return bed_; }
  [[nodiscard]] const Bed& bed() const { return bed_; }
  [[nodiscard]] const RollingGrains& rolling() const { return rolling_; }

  [[nodiscard]] std::size_t heap_bytes() const;
  void hash_into(Hasher& hasher) const;

 private:
  void loosen(int column, Random& random);
  void send_from(glm::vec2 cell, Tag tag, Random& random);

  Bed bed_;
  RollingGrains rolling_;
  bool sliding_ = false;
  bool sweep_leftward_ = false;

  // Scratch, kept so that a steady step allocates nothing.
  std::vector<int> arrived_;
  std::vector<Leaver> leavers_;
};

}  // namespace poise::sand
