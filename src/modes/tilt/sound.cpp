#include "modes/tilt/sound.hpp"

namespace poise::tilt {
namespace {

using audio::Cue;
using audio::Texture;

constexpr double kMiddlingSpeed = 200.0;
constexpr double kLeastKnock = 25.0;  // a ball that leans on a rail meets it gently in every step

Texture texture_of(Floor floor) {
  switch (floor) {
    case Floor::ice:
      return Texture::roll_on_ice;
    case Floor::felt:
      return Texture::roll_on_felt;
    case Floor::plain:
      return Texture::roll;
    default:
      return Texture::roll_on_mesh;  // sieves and belts
  }
}

Cue cue_of(Event::Kind kind) {
  switch (kind) {
    case Event::Kind::coin:
      return Cue::coin;
    case Event::Kind::kick:
      return Cue::bumper;
    case Event::Kind::checkpoint:
      return Cue::checkpoint;
    case Event::Kind::unlock:
      return Cue::unlock;
    case Event::Kind::jump:
      return Cue::jump;
    case Event::Kind::crush:
      return Cue::thud;
    case Event::Kind::comeback:
      return Cue::comeback;
    case Event::Kind::win:
      break;
  }
  return Cue::win;
}

}  // namespace

audio::Sound sound_of(const Ball& ball, Floor floor, const Contact& contact, float pan) {
  audio::Sound sound;
  // By its spin, so that a ball which a belt carries along is silent.
  sound[texture_of(floor)] =
      audio::roll_at(kBallRadius * glm::length(ball.spin), kMiddlingSpeed, pan);
  const float force = audio::saturating(contact.impact - kLeastKnock, kMiddlingSpeed);
  sound[Cue::knock] = {.loudness = force, .pan = pan};
  return sound;
}

audio::Sound sound_of(const Game& game, bool was_lost) {
  if (was_lost) {
    return {};
  }
  const auto pan = static_cast<float>(game.ball().position.x / kHalfWidth);
  audio::Sound sound = sound_of(game.ball(), Floor::plain, {}, pan);
  if (!game.taken().empty()) {
    sound.strike(Cue::coin);
  }
  if (game.lost()) {
    sound.strike(Cue::fall);
  }
  return sound;
}

audio::Sound sound_of(const Run& run, bool was_lost) {
  audio::Sound sound;
  if (!run.lost() && !run.won()) {
    // The camera keeps the ball in the middle.
    sound = sound_of(run.ball(), run.course().board.floor_at(run.ball().place()), run.contact(), 0);
  }
  for (const Event& event : run.events()) {
    sound.strike(cue_of(event.kind));
  }
  if (run.lost() && !was_lost && !run.crushed()) {
    sound.strike(Cue::fall);
  }
  return sound;
}

}  // namespace poise::tilt
