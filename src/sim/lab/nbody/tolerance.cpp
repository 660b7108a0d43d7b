#include "sim/lab/nbody/tolerance.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <limits>

namespace poise::nbody {
namespace {

// Few leaves are wide ones, across which the field bends more. They also leave time to spare.
constexpr float kUsualLeaves = 7000.0F;
constexpr float kSparsenessPower = 0.3F;

// Clumps and cells are blurred over this many radii, so that the estimate of the pull on a cell
// holds for its least pulled bodies.
constexpr float kSourceBlur = 3.0F;
constexpr float kSinkBlur = 0.6F;

/// Keeps a massless clump, or a cell that nothing pulls, from dividing by 0.
constexpr float kTiny = std::numeric_limits<float>::min();

float square(float value) { return value * value; }

glm::vec3 centre_of(const Cell& cell) { return {cell.centre[0], cell.centre[1], cell.centre[2]}; }

}  // namespace

MassSketch::MassSketch(std::span<const Cell> leaves, double softening)
    : weight_(std::pow(std::max(kUsualLeaves / static_cast<float>(leaves.size()), 1.0F),
                       kSparsenessPower)) {
  for (std::size_t index = 0; index < kClumpCount; ++index) {
    const std::span<const Cell> own = leaves.first(leaves.size() * (index + 1) / kClumpCount)
                                          .subspan(leaves.size() * index / kClumpCount);
    Clump& clump = clumps_[index];
    for (const Cell& leaf : own) {
      clump.mass += leaf.moments[0];
      clump.centre += leaf.moments[0] * centre_of(leaf);
    }
    clump.centre /= clump.mass + kTiny;
    float spread = 0.0F;  // Σ mass × distance²
    for (const Cell& leaf : own) {
      const glm::vec3 offset = centre_of(leaf) - clump.centre;
      spread += leaf.moments[0] * (glm::dot(offset, offset) + square(leaf.radius));
    }
    clump.blur =
        square(kSourceBlur) * spread / (clump.mass + kTiny) + square(static_cast<float>(softening));
  }
}

void MassSketch::set_sensitivity(CellPack& pack) const {
  const auto& [x, y, z] = pack.position;
  Lanes<float> pull;
  pull.fill(kTiny);
  for (const Clump& clump : clumps_) {
    for (std::size_t lane = 0; lane < kPackSize; ++lane) {
      pull[lane] +=
          clump.mass /
          (square(x[lane] - clump.centre.x) + square(y[lane] - clump.centre.y) +
           square(z[lane] - clump.centre.z) + clump.blur + square(kSinkBlur * pack.radius[lane]));
    }
  }
  for (std::size_t lane = 0; lane < kPackSize; ++lane) {
    pack.sensitivity[lane] = weight_ / pull[lane];
  }
}

}  // namespace poise::nbody
