#include "sim/sand/game.hpp"

#include <cmath>

#include "sim/sand/solids.hpp"

namespace poise::sand {
namespace {

constexpr int kContactHalvings = 4;     // a blocked swing ends within a sixteenth of touching
constexpr int kMostPreparedFor = 1000;  // grains a step; a wider stream runs dry in moments
constexpr int kSwingSamples = 16;       // angles tried between the beam and its resting place

}  // namespace

Torque torque_of(Moments moments, int grains_per_gram) {
  const double per_moment = 0.5 * grain_width(grains_per_gram) / grains_per_gram;
  return {static_cast<double>(moments.left) * per_moment,
          static_cast<double>(moments.right) * per_moment};
}

Game::Game(const Level& level) : level_(level), box_(level) {}

void Game::step(Input input) {
  pour(input);
  swing();
  box_.step(beam_.angle == last_angle_ ? box_.pose() : Pose::at(beam_.angle));
  ++steps_;
  judge();
}

void Game::retune(const Level& level) {
  level_.grams_per_click = level.grams_per_click;
  level_.locked = level.locked;
}

bool Game::starts_pour(Input input) const {
  return input.pour && steps_held_ == 0 && grams_left() > 0;
}

void Game::pour(Input input) {
  int grams = 0;
  if (starts_pour(input)) {
    grams = level_.grams_per_click;
    ++clicks_;
  } else if (input.pour && steps_held_ >= kStepsBeforeStream) {
    grams = level_.stream_grams_per_step();
    if (steps_held_ == kStepsBeforeStream) {
      box_.prepare_for_stream(std::min(grams * level_.grains_per_gram, kMostPreparedFor));
    }
  }
  steps_held_ = input.pour ? steps_held_ + 1 : 0;
  grams = std::min(grams, grams_left());
  grams_poured_ += grams;
  box_.release(input.x, grams * level_.grains_per_gram);
}

void Game::swing() {
  last_angle_ = beam_.angle;
  Spring next = beam_.stepped(tilt_under(torque()));
  const auto fits = [&] {
    return next.angle == beam_.angle || beam_fits(box_.floor().bed(), Pose::at(next.angle));
  };
  propped_ = false;
  for (int halvings = 0; !fits(); ++halvings) {
    propped_ = true;
    next = {halvings < kContactHalvings ? 0.5 * (beam_.angle + next.angle) : beam_.angle, 0.0};
  }
  beam_ = next;
}

void Game::judge() {
  if (result_ || grams_poured_ == 0) {
    return;
  }
  ++timer_steps_;
  if (box_.moving() == 0 && torque().balanced() && !propped_ && can_swing_home()) {
    result_ = {.grams = grams_poured_,
               .clicks = clicks_,
               .spilled_grains = grains().spilled,
               .error = std::abs(torque().imbalance()),
               .steps = timer_steps_};
  }
}

/// The last grain may settle while the beam is still on its way down to the sand that will prop it.
bool Game::can_swing_home() const {
  const double swing = tilt_under(torque()) - beam_.angle;
  for (int sample = 1; sample <= kSwingSamples; ++sample) {
    if (!beam_fits(box_.floor().bed(), Pose::at(beam_.angle + swing * sample / kSwingSamples))) {
      return false;
    }
  }
  return true;
}

Torque Game::torque() const {
  return level_.weight.torque() + torque_of(box_.tray().bed().moments(), level_.grains_per_gram);
}

double Game::tilt_under(Torque torque) const { return level_.locked ? 0.0 : torque.tilt(); }

GrainCounts Game::grains() const {
  return {.poured = grams_poured_ * level_.grains_per_gram,
          .moving = box_.moving(),
          .on_beam = box_.tray().bed().grains(),
          .spilled = box_.floor().bed().grains()};
}

bool Game::at_rest() const {
  return box_.moving() == 0 && beam_.velocity == 0.0 && beam_.angle == last_angle_;
}

std::uint64_t Game::hash() const {
  Hasher hasher;
  hasher.add(level_.weight.mass, level_.weight.x, level_.grams_per_click, level_.grains_per_gram,
             level_.locked);
  hasher.add(beam_.angle, beam_.velocity, steps_, steps_held_, timer_steps_, grams_poured_, clicks_,
             result_.has_value());
  box_.hash_into(hasher);
  return hasher.value();
}

}  // namespace poise::sand
