#include "sim/sand/level.hpp"

#include <algorithm>
#include <cmath>

namespace poise::sand {

float Weight::side() const {
  return hidden ? kCrateSide : kIronSidePerRootGram * std::sqrt(static_cast<float>(std::abs(mass)));
}

float BeamPlan::footing(std::size_t weight) const {
  std::vector<float> footings(weight + 1);
  for (std::size_t upper = 1; upper <= weight; ++upper) {
    for (std::size_t lower = 0; lower < upper; ++lower) {
      const double touching = 0.5F * (weights[upper].side() + weights[lower].side());
      if (weights[lower].is_solid() && std::abs(weights[upper].x - weights[lower].x) < touching) {
        footings[upper] = std::max(footings[upper], footings[lower] + weights[lower].side());
      }
    }
  }
  return footings.back();
}

int Scoop::stream_grams_per_step() const {
  return std::max(1, (grams + kStreamStepsPerClick / 2) / kStreamStepsPerClick);
}

bool Level::has_mystery() const {
  return std::ranges::any_of(beams, [](const BeamPlan& beam) {
    return std::ranges::any_of(beam.weights, &Weight::hidden);
  });
}

int Level::total_grams() const {
  int grams = 0;
  for (const Scoop& scoop : scoops) {
    grams += scoop.endless() ? kGramsPerLevel : scoop.grams * scoop.count;
  }
  return std::min(grams, kGramsPerLevel);
}

double Level::column_width() const {
  const Material measure = real_sand() ? Material::dry : Material::classic;
  return kGramWidth / std::sqrt(grains_per_gram) / double{traits(measure).width};
}

}  // namespace poise::sand
