#pragma once

#include <cstdint>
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
    std::uint8_t shade;
  };

  explicit Pile(Bed bed);

  /// Takes a grain that met the surface on its way `from` one point `to` another.
  void land(glm::vec2 from, glm::vec2 to, std::uint8_t shade, Random& random);

  /// Makes room for so many grains to be `rolling`, and `arriving` in one step.
  void reserve(int rolling, int arriving);

  /// Sets the grains above their column's limit rolling.
  void shed_overflow(Random& random);

  /// One step for every rolling grain. Returns those that reached an outlet, until the next call.
  std::span<const Leaver> roll(Random& random);

  [[nodiscard]] Bed& bed() { return bed_; }
  [[nodiscard]] const Bed& bed() const { return bed_; }
  [[nodiscard]] const RollingGrains& rolling() const { return rolling_; }

  [[nodiscard]] std::size_t heap_bytes() const;
  void hash_into(Hasher& hasher) const;

 private:
  void send_from(glm::vec2 cell, std::uint8_t shade, Random& random);

  Bed bed_;
  RollingGrains rolling_;

  // Scratch, kept so that a steady step allocates nothing.
  std::vector<int> arrived_;
  std::vector<Leaver> leavers_;
};

}  // namespace poise::sand
