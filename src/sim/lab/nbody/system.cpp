#include "sim/lab/nbody/system.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <utility>

#include "core/hasher.hpp"
#include "sim/lab/nbody/presets.hpp"

namespace poise::nbody {
namespace {

constexpr std::size_t kMostWithSubsteps = 40;  // bodies; crowds are softened instead
constexpr double kMostSubsteps = 10'000;
constexpr double kShareOfEncounter = 0.015;

/// The least time in which any two bodies could fly past, or fall onto, each other.
double shortest_encounter(const Bodies& bodies, Gravity gravity) {
  double fastest = 0.0;  // 1/time²
  for (std::size_t one = 0; one < bodies.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      const glm::dvec3 gap = bodies.position[one] - bodies.position[other];
      const glm::dvec3 closing = bodies.velocity[one] - bodies.velocity[other];
      const double squared = glm::dot(gap, gap) + gravity.softening * gravity.softening;
      const double pull =
          gravity.constant * (bodies.mass[one] + bodies.mass[other]) / std::sqrt(squared);
      fastest = std::max(fastest, (glm::dot(closing, closing) + pull) / squared);
    }
  }
  return 1.0 / std::sqrt(fastest);
}

}  // namespace

System::System(std::uint64_t seed, const Settings& settings)
    : preset_(settings.as<Preset>(kPreset)) {
  Start start = make_start(preset_, settings.as<int>(kCount), seed);
  bodies_ = std::move(start.bodies);
  galaxy_ = std::move(start.galaxy);
  gravity_ = start.gravity;
  preset_dt_ = start.dt;
  preset_softening_ = start.gravity.softening;
  take_live_parameters(settings);
  accelerate();
}

void System::retune(const Settings& settings) {
  const std::pair before(softening(), method());
  take_live_parameters(settings);
  if (std::pair(softening(), method()) != before) {
    accelerate();
  }
}

void System::step() {
  // The presets are safe at their own steps, but a flung body can pass as close as it likes.
  const bool careful = has_newcomers_ && size() <= kMostWithSubsteps;
  for (double left = dt_; left > 0.0;) {
    const double wanted = careful ? kShareOfEncounter * shortest_encounter(bodies_, gravity_) : dt_;
    const double substep = std::min(left, std::max(dt_ / kMostSubsteps, wanted));
    leapfrog(substep);
    left -= substep;
  }
  time_ += dt_;
  ++steps_;
}

void System::leapfrog(double dt) {
  const double half_dt = 0.5 * dt;
  const auto kick = [&](std::size_t body) {
    bodies_.velocity[body] += half_dt * bodies_.acceleration[body];
  };
  const auto kick_and_drift = [&](std::size_t body) {
    kick(body);
    bodies_.position[body] += dt * bodies_.velocity[body];
  };
  spread(size(), kick_and_drift, kBodiesPerTask);
  accelerate();
  spread(size(), kick, kBodiesPerTask);
}

void System::add_body(double mass, glm::dvec3 position, glm::dvec3 velocity) {
  bodies_.add(mass, position, velocity);
  has_newcomers_ = true;
  accelerate();
}

std::optional<int> System::galaxy_of(std::size_t body) const {
  return body < galaxy_.size() ? std::optional<int>(galaxy_[body]) : std::nullopt;
}

Method System::method() const {
  return chosen_method_.value_or(size() > kMostDirectByDefault ? Method::tree : Method::direct);
}

std::uint64_t System::hash() const {
  Hasher hasher;
  hasher.add(steps_, time_, dt_, softening(), static_cast<int>(method()), bodies_.mass);
  for (std::size_t body = 0; body < size(); ++body) {
    hasher.add(bodies_.position[body], bodies_.velocity[body]);
  }
  return hasher.value();
}

void System::take_live_parameters(const Settings& settings) {
  constexpr double kNotChosen = -1.0;
  dt_ = settings.get(kDt, preset_dt_);
  gravity_.softening = settings.get(kSoftening, preset_softening_);
  chosen_method_ = settings.get(kMethod, kNotChosen) == kNotChosen
                       ? std::nullopt
                       : std::optional(settings.as<Method>(kMethod));
}

void System::accelerate() {
  if (method() == Method::tree) {
    potential_ = tree_sum_.accelerate(bodies_, gravity_);
  } else if (size() > kMostInDouble) {
    potential_ = crowd_sum_.accelerate(bodies_, gravity_);
  } else {
    potential_ = small_sum_.accelerate(bodies_, gravity_);
  }
}

}  // namespace poise::nbody
