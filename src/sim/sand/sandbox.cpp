#include "sim/sand/sandbox.hpp"

namespace poise::sand {
namespace {

constexpr std::array kShelfGrams{50.0, 100.0, 200.0, 400.0, -100.0};  // the last is a balloon
constexpr int kNarrowGrams = 30;
constexpr int kWideGrams = 120;
constexpr float kWideHalfWidth = 7.0F;

}  // namespace

Level sandbox_level(std::uint64_t seed, const Settings& settings) {
  Level level{.seed = seed,
              .beams = {{}},
              .aim = Level::Aim::none,
              .grains_per_gram = settings.as<int>(kRealGrainsPerGram),
              .locked = settings.is_on(kLocked)};
  std::vector<Weight>& weights = level.beams.front().weights;
  if (const double mass = settings.get(kWeightMass); mass > 0.0) {
    weights.push_back({mass, settings.get(kWeightX)});
  }
  for (const double mass : kShelfGrams) {
    weights.push_back({.mass = mass, .on_shelf = true});
  }
  for (const Material material : kRealMaterials) {
    level.scoops.push_back({material, kNarrowGrams, Scoop::kEndless});
  }
  for (const Material material : kRealMaterials) {
    level.scoops.push_back({material, kWideGrams, Scoop::kEndless, kWideHalfWidth});
  }
  return level;
}

}  // namespace poise::sand
