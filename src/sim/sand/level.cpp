#include "sim/sand/level.hpp"

#include <algorithm>
#include <cmath>

#include "core/random.hpp"

namespace poise::sand {
namespace {

struct Notches {
  int low;
  int high;
  int step;
};

constexpr Notches kIronGrams{150, 390, 10};
constexpr Notches kIronDistance{8, 30, 1};
constexpr Notches kClickGrams{10, 50, 5};
constexpr std::uint64_t kLevelStream = 1;  // apart from the grains' scatter

int draw(Random& random, Notches notches) {
  return notches.low + notches.step * random.whole(0, (notches.high - notches.low) / notches.step);
}

}  // namespace

float Weight::side() const { return kIronSidePerRootGram * std::sqrt(static_cast<float>(mass)); }

int Level::stream_grams_per_step() const {
  return std::max(1, (grams_per_click + kStreamStepsPerClick / 2) / kStreamStepsPerClick);
}

double grain_width(int grains_per_gram) { return kGramWidth / std::sqrt(grains_per_gram); }

Level make_level(std::uint64_t seed, const Settings& settings) {
  Random random(seed, kLevelStream);
  const int mass = draw(random, kIronGrams);
  const int distance = draw(random, kIronDistance);
  const int x = random.coin() ? distance : -distance;
  const int click = draw(random, kClickGrams);
  return {.seed = seed,
          .weight = {settings.get(kWeightMass, mass), settings.get(kWeightX, x)},
          .grams_per_click = settings.as<int>(kGramsPerClick, click),
          .grains_per_gram = settings.as<int>(kGrainsPerGram),
          .locked = settings.is_on(kLocked)};
}

}  // namespace poise::sand
