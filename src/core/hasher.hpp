#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <vector>

namespace poise {

/// A 64-bit hash over fields rather than bytes, so padding and byte order cannot change it.
class Hasher {
 public:
  template <typename... Fields>
  Hasher& add(const Fields&... fields) {
    (mix(fields), ...);
    return *this;
  }

  [[nodiscard]] std::uint64_t value() const { return state_; }

 private:
  static constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;  // 2^64 / phi: odd, well mixed
  static constexpr unsigned kHalfWord = 32;

  void mix(std::integral auto field) {
    state_ = (state_ ^ static_cast<std::uint64_t>(field)) * kGoldenRatio;
    state_ ^= state_ >> kHalfWord;
  }
  // Adding zero turns -0 into +0: they are the same state.
  void mix(float field) { mix(std::bit_cast<std::uint32_t>(field + 0.0F)); }
  void mix(double field) { mix(std::bit_cast<std::uint64_t>(field + 0.0)); }

  /// GLM's vectors.
  template <typename Vector>
    requires requires { Vector::length(); }
  void mix(const Vector& vector) {
    for (int axis = 0; axis < Vector::length(); ++axis) {
      mix(vector[axis]);
    }
  }

  template <typename Field>
  void mix(const std::vector<Field>& fields) {
    mix(fields.size());
    for (const Field& field : fields) {
      mix(field);
    }
  }

  std::uint64_t state_ = kGoldenRatio;
};

}  // namespace poise
