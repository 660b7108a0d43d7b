#include "core/portable_math.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace poise::portable {
namespace {

constexpr int kSeriesOrder = 22;       // (pi/2)^23 / 23! is below double precision
constexpr double kTanhIsOneAt = 20.0;  // 1 - tanh(20) is below double precision

/// 1 / n!
constexpr auto kInverseFactorials = [] {
  std::array<double, kSeriesOrder + 2> values{1.0};
  for (std::size_t n = 1; n < values.size(); ++n) {
    values[n] = values[n - 1] / static_cast<double>(n);
  }
  return values;
}();

/// The Taylor series of cos (lowest_power 0) or sin (lowest_power 1), in Horner's form.
double alternating_series(double radians, int lowest_power) {
  const double half_turns = std::round(radians / std::numbers::pi);
  const double rest = radians - half_turns * std::numbers::pi;
  double sum = 0.0;
  for (int power = kSeriesOrder + lowest_power; power >= lowest_power; power -= 2) {
    sum = kInverseFactorials[power] - sum * (rest * rest);
  }
  const double value = lowest_power == 1 ? rest * sum : sum;
  return static_cast<std::int64_t>(half_turns) % 2 == 0 ? value : -value;
}

double exp(double value) {
  const double doublings = std::round(value / std::numbers::ln2);
  const double rest = value - doublings * std::numbers::ln2;
  double sum = 0.0;
  for (int power = kSeriesOrder; power >= 0; --power) {
    sum = kInverseFactorials[power] + sum * rest;
  }
  return std::ldexp(sum, static_cast<int>(doublings));
}

}  // namespace

double sin(double radians) { return alternating_series(radians, 1); }

double cos(double radians) { return alternating_series(radians, 0); }

double tanh(double value) {
  const double decay = exp(-2.0 * std::min(std::abs(value), kTanhIsOneAt));
  return std::copysign((1.0 - decay) / (1.0 + decay), value);
}

}  // namespace poise::portable
