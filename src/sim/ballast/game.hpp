#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/ballast/bed.hpp"
#include "sim/ballast/level.hpp"
#include "sim/spring.hpp"
#include "sim/tilt/ball.hpp"
#include "sim/tilt/coins.hpp"
#include "sim/tilt/platform.hpp"

namespace poise::ballast {

struct FallingGrain {
  glm::dvec2 aim;
  glm::dvec2 place;     ///< where it will land
  std::int64_t poured;  ///< the step
};

enum class Outcome : std::uint8_t { playing, won, fell, sank };

/// One game of Ballast. A copy is a complete, independent game.
class Game {
 public:
  /// `level` must outlive it. Only the endless game depends on the seed, so that a level plays the
  /// same way every time.
  Game(const Level& level, std::uint64_t seed);

  /// The gimbal is latched until the first pour.
  void step(Input input);

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] tilt::Platform platform() const { return {{swing_[0].angle, swing_[1].angle}}; }
  [[nodiscard]] const tilt::Ball& ball() const { return ball_; }
  [[nodiscard]] double ball_mass() const {
    return level_->ball_mass + level_->mass_per_coin * score();
  }
  /// What the ball met in the last step.
  [[nodiscard]] const tilt::Contact& contact() const { return contact_; }
  [[nodiscard]] const Bed& bed() const { return bed_; }
  /// Oldest first.
  [[nodiscard]] const std::vector<FallingGrain>& falling() const { return falling_; }
  [[nodiscard]] const tilt::Coins& coins() const { return coins_; }
  [[nodiscard]] int score() const { return coins_.score(); }
  [[nodiscard]] bool goal_open() const { return level_->goal && coins_.waiting().empty(); }

  /// How far a cell is from an empty pit (0) to one that carries the ball (1). 1 if it is no pit.
  [[nodiscard]] double filled(glm::ivec2 cell) const;

  /// Of the resting sand, the irons and the ball.
  [[nodiscard]] glm::dvec2 torque() const;
  /// What the sand in the air will add.
  [[nodiscard]] glm::dvec2 falling_torque() const;

  [[nodiscard]] int grains_poured() const { return grains_poured_; }
  [[nodiscard]] int grams_poured() const { return grains_poured_ / kGrainsPerGram; }
  [[nodiscard]] bool out_of_sand() const { return grams_poured() == level_->ration; }

  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] bool over() const { return outcome_ != Outcome::playing; }
  [[nodiscard]] bool won() const { return outcome_ == Outcome::won; }
  [[nodiscard]] bool lost() const { return over() && !won(); }
  /// Whether it is won, within par time and within par sand. A par that is not set is met.
  [[nodiscard]] std::array<bool, 3> stars() const;

  [[nodiscard]] std::int64_t steps() const { return steps_; }
  /// Steps from the first pour until the end, or until now.
  [[nodiscard]] std::int64_t timer_steps() const { return timer_steps_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  void pour(glm::dvec2 aim);
  void move_sand();
  void swing();
  void roll();
  void come_to_rest();
  void ride_on_sand();

  const Level* level_;
  std::uint64_t seed_;
  Random scatter_;
  Bed bed_;
  std::vector<FallingGrain> falling_;
  std::array<Spring, 2> swing_{};  // the slopes along x and z
  tilt::Ball ball_;
  tilt::Contact contact_;
  tilt::Coins coins_;
  int grains_poured_ = 0;
  Outcome outcome_ = Outcome::playing;
  std::int64_t steps_ = 0;
  std::int64_t timer_steps_ = 0;
};

/// The slope at which the gimbal comes to rest under a torque.
glm::dvec2 slope_under(glm::dvec2 torque);

}  // namespace poise::ballast
