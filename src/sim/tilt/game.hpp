#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/tilt/ball.hpp"
#include "sim/tilt/coins.hpp"
#include "sim/tilt/platform.hpp"

namespace poise::tilt {

/// The arcade's square as a map, and as its board.
std::string square_map(Floor floor);
const Board& square();

/// From `place` to the square's nearest edge; negative once past it.
double margin(glm::dvec2 place);

/// One run of the arcade. A copy is a complete, independent game.
class Game {
 public:
  explicit Game(std::uint64_t seed, const Settings& settings = {});

  void retune(const Settings& settings) { gravity_ = settings.get(kGravity); }
  void step(Input input);

  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  [[nodiscard]] double gravity() const { return gravity_; }
  [[nodiscard]] const Platform& platform() const { return platform_; }
  [[nodiscard]] const Ball& ball() const { return ball_; }
  [[nodiscard]] const std::vector<Coin>& coins() const { return coins_.waiting(); }
  /// The coins picked up in the last step.
  [[nodiscard]] const std::vector<Coin>& taken() const { return coins_.taken(); }
  [[nodiscard]] int score() const { return coins_.score(); }
  [[nodiscard]] bool lost() const { return lost_; }
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  /// Steps from the first tilt until the fall, or until now.
  [[nodiscard]] std::int64_t timer_steps() const { return timer_steps_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  std::uint64_t seed_;
  double gravity_;
  Platform platform_;
  Ball ball_;
  Coins coins_;
  bool lost_ = false;
  std::int64_t steps_ = 0;
  std::int64_t timer_steps_ = 0;
};

}  // namespace poise::tilt
