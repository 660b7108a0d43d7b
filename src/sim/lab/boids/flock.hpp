#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <vector>

#include "core/parameter.hpp"
#include "sim/lab/boids/boids.hpp"
#include "sim/lab/boids/steering.hpp"
#include "sim/lab/boids/survey.hpp"
#include "sim/lab/neighbour_grid.hpp"

namespace poise::boids {

/// All that a player can do in one step.
struct Input {
  std::optional<Pointer> pointer{};
};

/// One boid, and why it will turn as it does.
struct Inspection {
  glm::vec3 position{};
  glm::vec3 velocity{};
  std::vector<glm::vec3> neighbours{};  ///< offsets from `position`, which may cross an edge
  Steering steering{};
};

/// Reynolds's boids. A copy is a complete, independent flock.
class Flock {
 public:
  /// The most distance tests in one step. Every pair of 22,000 boids fits in it.
  static constexpr std::size_t kMostPairTests = 500'000'000;

  Flock(std::uint64_t seed, const Settings& settings);

  /// Takes the live parameters from `settings`.
  void retune(const Settings& settings);

  void step(const Input& input);

  [[nodiscard]] World world() const { return world_; }
  /// Sorted by place, so a boid's index changes from step to step.
  [[nodiscard]] const Boids& boids() const { return boids_; }
  /// In the same order as the boids.
  [[nodiscard]] std::span<const Surroundings> surroundings() const { return surroundings_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }

  /// How far boids see now, in m: the perception, unless that would take over kMostPairTests.
  /// Within it, neighbours are always exact.
  [[nodiscard]] float sight() const { return sight_; }
  [[nodiscard]] bool sight_limited() const { return sight_ < perception_; }

  [[nodiscard]] double mean_neighbours() const;
  /// The length of the mean heading: near 0 for a random flock, 1 when all fly the same way.
  [[nodiscard]] double order() const;
  /// Nothing if no boid has that `id`.
  [[nodiscard]] std::optional<Inspection> inspect(std::uint32_t id) const;

  [[nodiscard]] std::uint64_t hash() const;

 private:
  void fly(const Input& input);
  void look_around();

  World world_;
  Weights weights_;
  float perception_ = 0.0F;
  float sight_ = 0.0F;
  std::int64_t steps_ = 0;
  Boids boids_;
  std::vector<Surroundings> surroundings_;
  NeighbourGrid grid_;
  std::array<std::vector<float>, 6> spare_fields_;
  std::array<std::vector<std::uint32_t>, 1> spare_ids_;
};

}  // namespace poise::boids
