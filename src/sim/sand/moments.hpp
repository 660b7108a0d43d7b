#pragma once

#include <array>
#include <cmath>
#include <cstdint>

#include "sim/material.hpp"
#include "sim/sand/torque.hpp"

namespace poise::sand {

/// What something weighs on a beam.
struct Load {
  Torque torque{};
  double grams = 0.0;

  Load operator+(const Load& other) const { return {torque + other.torque, grams + other.grams}; }
};

/// Sums sand's mass and moment on each side of a pivot in whole numbers, so that no order of adding
/// can change the torque.
class Moments {
 public:
  Moments(double pivot, double column_width, int grains_per_gram)
      : pivot_(pivot),
        half_column_(0.5 * column_width),
        grams_per_mass_(1.0 / (kMassPerDryGrain * grains_per_gram)),
        last_left_arm_(static_cast<int>(std::floor(pivot / half_column_))) {}

  /// `arm` is from the middle of the plank, in half columns.
  void add(int arm, int mass) {
    const int left_mass = arm <= last_left_arm_ ? mass : 0;
    mass_ += mass;
    moment_ += std::int64_t{arm} * mass;
    left_mass_ += left_mass;
    left_moment_ += std::int64_t{arm} * left_mass;
  }

  [[nodiscard]] Load load() const {
    const auto about_pivot = [this](std::int64_t moment, std::int64_t mass) {
      return std::abs(static_cast<double>(moment) * half_column_ -
                      static_cast<double>(mass) * pivot_) *
             grams_per_mass_;
    };
    return {{about_pivot(left_moment_, left_mass_),
             about_pivot(moment_ - left_moment_, mass_ - left_mass_)},
            static_cast<double>(mass_) * grams_per_mass_};
  }

 private:
  double pivot_;
  double half_column_;
  double grams_per_mass_;
  int last_left_arm_;
  std::int64_t mass_ = 0;
  std::int64_t moment_ = 0;
  std::int64_t left_mass_ = 0;
  std::int64_t left_moment_ = 0;
};

}  // namespace poise::sand
