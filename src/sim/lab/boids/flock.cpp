#include "sim/lab/boids/flock.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>

#include "core/hasher.hpp"
#include "core/random.hpp"
#include "core/timestep.hpp"
#include "sim/lab/boids/parameters.hpp"
#include "sim/lab/in_parallel.hpp"

namespace poise::boids {
namespace {

// Unless the world's size is chosen, each boid gets a square or a cube of this side, in m. It then
// starts with five or six neighbours at the usual perception.
constexpr double kFlatRoom = 15.0;
constexpr double kDeepRoom = 19.0;
constexpr double kSmallestUsualWorld = 80.0;  // m

// Sight that had to be cut drops quickly and returns slowly, so most steps sort only once.
constexpr float kSightCut = 0.8F;
constexpr float kSightRecovery = 1.01F;

constexpr std::size_t kBoidsPerTask = 2048;

World make_world(const Settings& settings) {
  const int dimensions = settings.as<int>(kDimensions);
  const double room = dimensions == 2 ? kFlatRoom : kDeepRoom;
  const double usual = std::round(room * std::pow(settings.get(kCount), 1.0 / dimensions));
  return {dimensions, settings.as<float>(kWorldSize, std::max(usual, kSmallestUsualWorld))};
}

glm::vec3 point_between(Random& random, glm::vec3 low, glm::vec3 high) {
  glm::vec3 point{};
  for (int axis = 0; axis < 3; ++axis) {
    point[axis] = random.uniform(low[axis], high[axis]);
  }
  return point;
}

/// Points of a cube that lie between two spheres favour no direction.
glm::vec3 any_velocity(Random& random, World world) {
  const glm::vec3 most = kTopSpeed / world.size * world.extent();
  while (true) {
    const glm::vec3 velocity = point_between(random, -most, most);
    if (const float speed = glm::length(velocity); speed >= kStallSpeed && speed <= kTopSpeed) {
      return velocity;
    }
  }
}

Boids scatter(Random random, std::size_t count, World world) {
  Boids boids;
  for (std::vector<float>* field : boids.fields()) {
    field->resize(count);
  }
  boids.id.resize(count);
  std::iota(boids.id.begin(), boids.id.end(), 0U);
  for (std::size_t index = 0; index < count; ++index) {
    const glm::vec3 position = world.wrapped(point_between(random, {}, world.extent()));
    boids.set(index, position, any_velocity(random, world));
  }
  return boids;
}

}  // namespace

Flock::Flock(std::uint64_t seed, const Settings& settings)
    : world_(make_world(settings)),
      boids_(scatter(Random(seed), settings.as<std::size_t>(kCount), world_)),
      surroundings_(boids_.size()) {
  retune(settings);
}

void Flock::retune(const Settings& settings) {
  weights_ = {.separation = settings.as<float>(kSeparation),
              .alignment = settings.as<float>(kAlignment),
              .cohesion = settings.as<float>(kCohesion)};
  if (const auto perception = settings.as<float>(kPerception); perception != perception_) {
    perception_ = perception;
    sight_ = perception;
    look_around();
  }
}

void Flock::step(const Input& input) {
  fly(input);
  sight_ = std::min(sight_ * kSightRecovery, perception_);
  look_around();
  ++steps_;
}

void Flock::fly(const Input& input) {
  in_parallel(boids_.size(), kBoidsPerTask, [&](std::size_t begin, std::size_t end) {
    for (std::size_t index = begin; index < end; ++index) {
      const glm::vec3 position = boids_.position(index);
      glm::vec3 acceleration =
          steer(surroundings_[index], boids_.velocity(index), weights_).total();
      if (input.pointer) {
        acceleration += pull(*input.pointer, position);
      }
      if (world_.flat()) {
        acceleration.z = 0.0F;
      }
      const glm::vec3 velocity = next_velocity(boids_.velocity(index), acceleration);
      boids_.set(index, world_.wrapped(position + kStepSecondsF * velocity), velocity);
    }
  });
}

void Flock::look_around() {
  const auto sort = [this] {
    grid_.sort({boids_.x, boids_.y, world_.flat() ? std::span<float>() : boids_.z}, world_.extent(),
               sight_);
  };
  for (sort(); grid_.pair_tests() > kMostPairTests && sight_ > kTouching; sort()) {
    sight_ = kSightCut * std::min(sight_, world_.size);
  }
  grid_.reorder(boids_.fields(), spare_fields_);
  grid_.reorder(std::array{&boids_.id}, spare_ids_);
  survey(boids_, grid_, world_, sight_, surroundings_);
}

double Flock::mean_neighbours() const {
  double total = 0.0;
  for (const Surroundings& seen : surroundings_) {
    total += seen.neighbours;
  }
  return total / static_cast<double>(boids_.size());
}

double Flock::order() const {
  glm::dvec3 headings{};
  for (std::size_t index = 0; index < boids_.size(); ++index) {
    headings += glm::dvec3(glm::normalize(boids_.velocity(index)));
  }
  return std::min(glm::length(headings) / static_cast<double>(boids_.size()), 1.0);
}

std::optional<Inspection> Flock::inspect(std::uint32_t id) const {
  const auto found = std::ranges::find(boids_.id, id);
  if (found == boids_.id.end()) {
    return std::nullopt;
  }
  const auto index = static_cast<std::size_t>(found - boids_.id.begin());
  Inspection boid{.position = boids_.position(index),
                  .velocity = boids_.velocity(index),
                  .steering = steer(surroundings_[index], boids_.velocity(index), weights_)};
  for (std::size_t other = 0; other < boids_.size(); ++other) {
    const glm::vec3 offset = world_.offset(boid.position, boids_.position(other));
    if (other != index && glm::dot(offset, offset) < sight_ * sight_) {
      boid.neighbours.push_back(offset);
    }
  }
  return boid;
}

std::uint64_t Flock::hash() const {
  return Hasher()
      .add(steps_, sight_, boids_.id, boids_.x, boids_.y, boids_.z, boids_.vx, boids_.vy, boids_.vz)
      .value();
}

}  // namespace poise::boids
