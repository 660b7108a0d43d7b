#pragma once

#include <cstdint>
#include <pcg_random.hpp>

namespace poise {

/// Seeded randomness that is the same everywhere, which the std:: distributions are not.
/// Draw once per statement: compilers evaluate arguments in different orders.
class Random {
 public:
  /// One seed gives an independent sequence for each `stream`.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : engine_(seed, stream) {}

  std::uint32_t bits() { return engine_(); }

  bool coin() { return (bits() & 1U) != 0; }

  /// From `low` to `high`, both included.
  int whole(int low, int high) {
    return low + static_cast<int>(engine_(static_cast<std::uint32_t>(high - low + 1)));
  }

  float uniform(float low, float high) {
    constexpr unsigned kSpareBits = 8;  // a float holds 24 of the 32
    const float unit = static_cast<float>(bits() >> kSpareBits) * 0x1p-24F;
    return low + (high - low) * unit;
  }

  /// Stands for the generator's state in a hash, without advancing it.
  [[nodiscard]] std::uint32_t peek() const { return Random(*this).bits(); }

 private:
  pcg32 engine_;
};

}  // namespace poise
