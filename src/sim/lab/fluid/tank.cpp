#include "sim/lab/fluid/tank.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "core/hasher.hpp"
#include "core/timestep.hpp"
#include "sim/lab/fluid/parameters.hpp"

namespace poise::fluid {
namespace {

/// Real water's sound speed would take seventy times the substeps. Ours is just high enough that
/// the deepest water is squeezed by this share.
constexpr float kMostSqueeze = 0.04F;

/// Under weaker gravity, in m/s², water stays this stiff, since it can still be stirred.
constexpr float kLeastDesignGravity = 9.8F;

/// A fall along the box counts as a head of this share of its length: impacts are brief.
constexpr float kFallShare = 0.25F;

/// The pointer's top speed, as a share of the sound speed.
constexpr float kMostStirring = 0.5F;

/// Centres stay this many spacings from a wall, so that none meets its own mirror image.
constexpr float kWallGap = 0.2F;

float head_of(const Filling& filling, const Particles& start) {
  const auto [narrow, wide] = std::minmax(filling.box.x, filling.box.y);
  return std::max({std::ranges::max(start.y), filling.area() / narrow, kFallShare * wide});
}

/// The pointer at no more than `speed_limit`, or nothing if it is no use.
std::optional<Pointer> tamed(std::optional<Pointer> pointer, float speed_limit) {
  if (!pointer) {
    return std::nullopt;
  }
  const float speed = std::hypot(pointer->velocity.x, pointer->velocity.y);
  pointer->velocity *= speed_limit / std::max(speed, speed_limit);
  return std::isfinite(speed) && pointer->radius > 0.0F ? pointer : std::nullopt;
}

}  // namespace

Tank::Tank(std::uint64_t seed, const Settings& settings)
    : filling_(settings),
      liquid_(filling_.spacing()),
      particles_(filling_.particles(seed)),
      fields_(particles_.size()),
      head_(head_of(filling_, particles_)) {
  retune(settings);
}

void Tank::retune(const Settings& settings) {
  const auto strength = settings.as<float>(kGravity);
  const float tilt = glm::radians(settings.as<float>(kTilt));
  gravity_ = -strength * glm::vec2(std::sin(tilt), std::cos(tilt));
  liquid_.viscosity = settings.as<float>(kViscosity);
  liquid_.sound_speed = std::sqrt(std::max(strength, kLeastDesignGravity) * head_ / kMostSqueeze);
  find_forces();
}

void Tank::step(const Input& input) {
  const std::optional<Pointer> pointer = tamed(input.pointer, kMostStirring * liquid_.sound_speed);
  const float speed = std::max(top_speed(), pointer ? glm::length(pointer->velocity) : 0.0F);
  const auto needed = static_cast<int>(std::ceil(kStepSecondsF / liquid_.stable_substep(speed)));
  substeps_ = std::min({needed, kMostSubsteps, kMostParticleSubsteps / filling_.count});
  pace_ = static_cast<double>(substeps_) / needed;

  const glm::vec2 gap = kWallGap * glm::min(box(), spacing());
  const Substep substep{.seconds = static_cast<float>(kStepSeconds / needed),
                        .gravity = gravity_,
                        .speed_limit = liquid_.sound_speed,
                        .low = gap,
                        .high = box() - gap};
  for (int count = 0; count < substeps_; ++count) {
    if (pointer) {
      stir(particles_, *pointer, substep);
    }
    advance(particles_, fields_, substep);
    find_forces();
  }
  time_ += pace_ * kStepSeconds;
  ++steps_;
}

void Tank::find_forces() {
  bands_.sort(particles_, box(), liquid_.smoothing.radius);
  const Water water{particles_, bands_, liquid_, box()};
  find_pressures(water, partners_, fields_);
  find_accelerations(water, partners_, fields_);
}

float Tank::top_speed() const {
  float squared = 0.0F;
  for (std::size_t index = 0; index < particles_.size(); ++index) {
    squared = std::max(squared, glm::dot(particles_.velocity(index), particles_.velocity(index)));
  }
  return std::sqrt(squared);
}

double Tank::kinetic_energy() const {
  double per_mass = 0.0;
  for (std::size_t index = 0; index < particles_.size(); ++index) {
    const glm::dvec2 velocity = particles_.velocity(index);
    per_mass += 0.5 * glm::dot(velocity, velocity);
  }
  return per_mass * static_cast<double>(liquid_.mass);
}

double Tank::potential_energy() const {
  const glm::vec2 lowest_corner = box() * glm::step(0.0F, gravity_);
  double per_mass = 0.0;
  for (std::size_t index = 0; index < particles_.size(); ++index) {
    per_mass += static_cast<double>(glm::dot(gravity_, lowest_corner - particles_.position(index)));
  }
  return per_mass * static_cast<double>(liquid_.mass);
}

std::uint64_t Tank::hash() const {
  Hasher hasher;
  hasher.add(steps_, time_);
  for (std::size_t index = 0; index < particles_.size(); ++index) {
    hasher.add(particles_.position(index), particles_.velocity(index));
  }
  return hasher.value();
}

}  // namespace poise::fluid
