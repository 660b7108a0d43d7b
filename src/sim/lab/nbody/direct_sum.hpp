#pragma once

#include <vector>

#include "sim/lab/nbody/bodies.hpp"
#include "sim/lab/nbody/pack.hpp"
#include "sim/lab/nbody/threads.hpp"

namespace poise::nbody {

/// Gravity from every pair of bodies, in float or double. It keeps only working memory.
template <typename Real>
class DirectSum {
 public:
  /// Sets every body's acceleration and returns the potential energy.
  double accelerate(Bodies& bodies, Gravity gravity);

 private:
  std::vector<int> counting_;  // 0, 1, 2…: any run of bodies or of packs is a slice of it
  std::vector<BodyPack<Real>> packs_;
  Tally<BodyField<Real>> tally_;
};

}  // namespace poise::nbody
