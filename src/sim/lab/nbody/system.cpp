#include "sim/lab/nbody/system.hpp"

#include <utility>

#include "core/hasher.hpp"
#include "sim/lab/nbody/presets.hpp"

namespace poise::nbody {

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
  const double half_dt = 0.5 * dt_;
  for (std::size_t body = 0; body < size(); ++body) {
    bodies_.velocity[body] += half_dt * bodies_.acceleration[body];
    bodies_.position[body] += dt_ * bodies_.velocity[body];
  }
  accelerate();
  for (std::size_t body = 0; body < size(); ++body) {
    bodies_.velocity[body] += half_dt * bodies_.acceleration[body];
  }
  time_ += dt_;
  ++steps_;
}

void System::add_body(double mass, glm::dvec3 position, glm::dvec3 velocity) {
  bodies_.add(mass, position, velocity);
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
