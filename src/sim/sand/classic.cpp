#include "sim/sand/classic.hpp"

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

Level classic_level(const Classic& classic) {
  return {.seed = classic.seed,
          .beams = {{.weights = {classic.weight}}},
          .scoops = {{Material::classic, classic.grams_per_click, Scoop::kEndless}},
          .grains_per_gram = classic.grains_per_gram,
          .locked = classic.locked};
}

Level make_level(std::uint64_t seed, const Settings& settings) {
  Random random(seed, kLevelStream);
  const int mass = draw(random, kIronGrams);
  const int distance = draw(random, kIronDistance);
  const int x = random.coin() ? distance : -distance;
  const int click = draw(random, kClickGrams);
  return classic_level({.seed = seed,
                        .weight = {settings.get(kWeightMass, mass), settings.get(kWeightX, x)},
                        .grams_per_click = settings.as<int>(kGramsPerClick, click),
                        .grains_per_gram = settings.as<int>(kGrainsPerGram),
                        .locked = settings.is_on(kLocked)});
}

}  // namespace poise::sand
