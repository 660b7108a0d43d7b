#include "core/portable_math.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace poise::portable {
namespace {

constexpr int kSeriesOrder = 22;       // (pi/2)^23 / 23! is below double precision
constexpr double kTanhIsOneAt = 20.0;  // 1 - tanh(20) is below double precision

/// The Taylor series of cos (lowest_power 0) or sin (lowest_power 1), in Horner's form.
double alternating_series(double radians, int lowest_power) {
  const double half_turns = std::round(radians / std::numbers::pi);
  const double rest = radians - half_turns * std::numbers::pi;
  double sum = 1.0;
  for (int power = kSeriesOrder + lowest_power; power > lowest_power; power -= 2) {
    sum = 1.0 - sum * (rest * rest / (power * (power - 1)));
  }
  const double value = lowest_power == 1 ? rest * sum : sum;
  return std::fmod(half_turns, 2.0) == 0.0 ? value : -value;
}

double exp(double value) {
  const double doublings = std::round(value / std::numbers::ln2);
  const double rest = value - doublings * std::numbers::ln2;
  double sum = 1.0;
  for (int power = kSeriesOrder; power > 0; --power) {
    sum = 1.0 + sum * (rest / power);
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
