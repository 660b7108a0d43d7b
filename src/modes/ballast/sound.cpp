#include "modes/ballast/sound.hpp"

#include "modes/tilt/sound.hpp"

namespace poise::ballast {
namespace {

using audio::Cue;
using audio::Texture;
using tilt::Floor;

constexpr double kMiddlingFlow = 3.0 * kGrainsPerStep;  // the spout is open for much of a game
constexpr double kMufflingDepth = 1.0;

float pan_at(glm::dvec2 place, const Level& level) {
  return static_cast<float>(place.x / level.board.half_size().x);
}

audio::Sound sound_of_ball(const Game& game) {
  const glm::dvec2 place = game.ball().place();
  const Floor floor = game.bed().depth_near(place) > kMufflingDepth
                          ? Floor::felt
                          : game.level().board.floor_at(place);
  return tilt::sound_of(game.ball(), floor, game.contact(), pan_at(place, game.level()));
}

Texture texture_of(Floor floor, int grains) {
  if (grains > 0) {
    return Texture::sand_on_sand;
  }
  return floor == Floor::sieve ? Texture::sand_on_iron : Texture::sand_on_plank;
}

/// The grains that are a step above the board, while it still shows what they will hit.
void add_landings(audio::Sound& sound, const Game& game) {
  const Bins& bins = game.level().bins;
  std::array<int, audio::kTextures> landed{};
  for (const FallingGrain& grain : game.falling()) {
    const int bin = bins.at(grain.place);
    if (grain.poured + kFallSteps == game.steps() + 1 && bins[bin].floor != Floor::none) {
      const Texture texture = texture_of(bins[bin].floor, game.bed().grains(bin));
      const int grains = ++landed[static_cast<std::size_t>(texture)];
      sound[texture] = {.loudness = audio::crowd_loudness(grains, kMiddlingFlow),
                        .pan = pan_at(grain.aim, game.level())};
    }
  }
}

Cue cue_of(Outcome outcome) {
  if (outcome == Outcome::won) {
    return Cue::win;
  }
  return outcome == Outcome::sank ? Cue::thud : Cue::fall;
}

}  // namespace

audio::Sound sound_of(const Game& game, const tilt::Platform& before, bool was_over) {
  audio::Sound sound = game.over() ? audio::Sound{} : sound_of_ball(game);
  add_landings(sound, game);
  sound[Texture::trickle].loudness =
      audio::crowd_loudness(static_cast<double>(game.bed().departures().size()), kMiddlingFlow);
  sound[Texture::creak] =
      audio::creak_at(glm::distance(game.platform().slope, before.slope) / kStepSeconds);
  if (!game.coins().taken().empty()) {
    sound.strike(Cue::coin);
  }
  if (game.over() && !was_over) {
    sound.strike(cue_of(game.outcome()));
  }
  return sound;
}

}  // namespace poise::ballast
