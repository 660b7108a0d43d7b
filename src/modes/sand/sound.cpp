#include "modes/sand/sound.hpp"

#include "core/timestep.hpp"

namespace poise::sand {
namespace {

using audio::Texture;

constexpr double kMiddlingFlow = 4.0;     // g a step
constexpr double kMiddlingSlide = 150.0;  // g on their way down a pile
constexpr float kPivotRumble = 0.4F;

/// In the order of Landings::Surface, and of Material.
constexpr std::array kTextures{Texture::sand_on_plank, Texture::sand_on_iron, Texture::sand_on_sand,
                               Texture::sand_on_floor};
constexpr std::array kPitches{1.0, 1.0, 0.55, 0.4};
static_assert(kPitches.size() == kMaterials.size());

/// By mass, so that finer grains of the same sand are no louder.
double grams_of(int grains, Material material, const Level& level) {
  return static_cast<double>(grains) * traits(material).mass /
         (kMassPerDryGrain * level.grains_per_gram);
}

void add_landings(audio::Sound& sound, const Landings& landings, const Level& level) {
  const float pan = landings.x / kBoxHalfWidth;
  double gravel = 0.0;
  for (std::size_t surface = 0; surface < kTextures.size(); ++surface) {
    double grams = 0.0;
    double pitch_by_grams = 0.0;
    for (std::size_t index = 0; index < kMaterials.size(); ++index) {
      const auto material = static_cast<Material>(index);
      const double landed = grams_of(landings.grains[surface][index], material, level);
      grams += landed;
      pitch_by_grams += kPitches[index] * landed;
      gravel += material == Material::gravel ? landed : 0.0;
    }
    if (grams > 0.0) {
      sound[kTextures[surface]] = {audio::crowd_loudness(grams, kMiddlingFlow),
                                   static_cast<float>(pitch_by_grams / grams), pan};
    }
  }
  sound[Texture::gravel] = {.loudness = audio::crowd_loudness(gravel, kMiddlingFlow), .pan = pan};
}

void add_rig(audio::Sound& sound, const Stance& now, const Stance& before) {
  double turned = 0.0;
  for (std::size_t beam = 0; beam < now.angles.size(); ++beam) {
    turned = std::max(turned, std::abs(now.angles[beam] - before.angles[beam]));
  }
  sound[Texture::creak] = audio::creak_at(turned / kStepSeconds);
  sound[Texture::roll].loudness = now.pivot != before.pivot ? kPivotRumble : 0.0F;
}

}  // namespace

audio::Sound sound_of(const Game& game, bool was_won) {
  audio::Sound sound;
  const Box& box = game.box();
  add_landings(sound, box.landings(), game.level());
  const double sliding = grams_of(box.moving() - box.falling().size(), Material::dry, game.level());
  sound[Texture::trickle].loudness = audio::crowd_loudness(sliding, kMiddlingSlide);
  add_rig(sound, game.rig().stance(), game.rig().last_stance());
  if (game.result() && !was_won) {
    sound.strike(audio::Cue::win);
  }
  return sound;
}

}  // namespace poise::sand
