#pragma once

#include <glm/gtc/quaternion.hpp>
#include <span>

#include "core/hasher.hpp"
#include "sim/tilt/board/board.hpp"

namespace poise::tilt {

/// What acts on a rolling ball in one step, beside its board.
struct Surroundings {
  glm::dvec3 pull{};  ///< gravity's acceleration
  double drag = 0.0;  ///< a share of its speed that it loses on top of what the floor takes
  std::span<const Solid> movers{};  ///< gates and blocks, where they are at the end of the step
};

/// What a rolling ball met in one step.
struct Contact {
  double impact = 0.0;   ///< the highest speed at which it met a solid
  bool kicked = false;   ///< by a bumper
  bool pushed = false;   ///< by a mover
  bool crushed = false;  ///< between a mover and something else
};

/// The ball of every game, in its board's axes.
struct Ball {
  static constexpr double kOutOfSight = -5000.0;

  glm::dvec3 position{0.0, kBallRadius, 0.0};
  glm::dvec3 velocity{};
  glm::dquat orientation{1.0, 0.0, 0.0, 0.0};
  glm::dvec3 spin{};  ///< rad/s

  static Ball resting_at(glm::dvec2 place) { return {.position = {place.x, kBallRadius, place.y}}; }

  /// One step on top of the board. Its path is swept, so no speed takes it into a solid. Whether
  /// there is still floor under it afterwards is for the caller to ask the board.
  Contact roll(const Board& board, const Surroundings& surroundings);
  /// One step past an edge, from which there is no way back: round it, then through the air until
  /// its centre is down at `lowest`.
  void fall(const Board& board, glm::dvec3 pull, double lowest = kOutOfSight);

  [[nodiscard]] glm::dvec2 place() const { return {position.x, position.z}; }
  [[nodiscard]] glm::dvec2 heading() const { return {velocity.x, velocity.z}; }
  void add_to(Hasher& hasher) const;
};

}  // namespace poise::tilt
