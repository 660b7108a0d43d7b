#include "sim/lab/nbody/tolerance.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace poise::nbody {
namespace {

/// A larger cell hands its error to more bodies.
constexpr float kWeightPerLevel = 1.6F;

// Few leaves are wide ones, across which the field bends more. They also leave time to spare.
constexpr float kUsualLeaves = 7000.0F;
constexpr float kSparsenessPower = 0.45F;

// Cells are blurred over this many radii, so that the estimate holds for their least pulled bodies.
constexpr float kSourceBlur = 2.0F;
constexpr float kSinkBlur = 4.0F;

float square(float value) { return value * value; }

}  // namespace

float error_weight(std::size_t level, std::size_t leaves) {
  return std::pow(kWeightPerLevel, static_cast<float>(level)) *
         std::pow(std::max(kUsualLeaves / static_cast<float>(leaves), 1.0F), kSparsenessPower);
}

void set_sensitivity(CellPack& pack, std::span<const CellPack> sources, float weight,
                     float softening) {
  Lanes<float> pull;
  pull.fill(std::numeric_limits<float>::min());
  for (const CellPack& source : sources) {
    for (std::size_t cell = 0; cell < source.count; ++cell) {
      const float blur = square(kSourceBlur * source.radius[cell]) + square(softening);
      for (std::size_t lane = 0; lane < kPackSize; ++lane) {
        float squared = blur + square(kSinkBlur * pack.radius[lane]);
        for (std::size_t axis = 0; axis < 3; ++axis) {
          squared += square(pack.position[axis][lane] - source.position[axis][cell]);
        }
        pull[lane] += source.moments[0][cell] / squared;
      }
    }
  }
  for (std::size_t lane = 0; lane < kPackSize; ++lane) {
    pack.sensitivity[lane] = weight / pull[lane];
  }
}

}  // namespace poise::nbody
