#pragma once

#include <cstddef>
#include <vector>

namespace poise::fluid {

/// One number for each particle, between margins that let a SIMD vector hang over either end.
class Column {
 public:
  /// As many floats as the widest vector holds.
  static constexpr std::ptrdiff_t kMargin = 16;
  /// What the margins hold. As a position, it is out of every particle's reach.
  static constexpr float kNowhere = -1e6F;

  Column() = default;
  explicit Column(std::size_t count) { resize(count); }

  /// It may only grow.
  void resize(std::size_t count) { values_.resize(count + 2 * kMargin, kNowhere); }
  void push_back(float value) { values_.insert(values_.end() - kMargin, value); }

  [[nodiscard]] std::size_t size() const { return values_.size() - 2 * kMargin; }
  [[nodiscard]] float* begin() { return values_.data() + kMargin; }
  [[nodiscard]] float* end() { return begin() + size(); }
  [[nodiscard]] const float* begin() const { return values_.data() + kMargin; }
  [[nodiscard]] const float* end() const { return begin() + size(); }
  float& operator[](std::size_t index) { return begin()[index]; }
  const float& operator[](std::size_t index) const { return begin()[index]; }

 private:
  std::vector<float> values_ = std::vector<float>(2 * kMargin, kNowhere);
};

}  // namespace poise::fluid
