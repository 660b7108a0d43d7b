#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "core/hasher.hpp"
#include "core/random.hpp"
#include "sim/tilt/rules.hpp"

namespace poise::tilt {

struct Coin {
  glm::dvec2 place;
  std::int64_t born;  ///< the step

  [[nodiscard]] glm::dvec3 position() const { return {place.x, kCoinHeight, place.y}; }
};

/// The coins of one game.
class Coins {
 public:
  /// These and no more.
  explicit Coins(const std::vector<glm::dvec2>& places);
  /// Scattered over the square, clear of a ball in its middle. New ones keep coming.
  static Coins endless(std::uint64_t seed);

  void begin_step() { taken_.clear(); }
  /// Picks up those that a ball at `ball` touches.
  void tend(glm::dvec2 ball, std::int64_t step);

  [[nodiscard]] const std::vector<Coin>& waiting() const { return waiting_; }
  /// Those picked up in this step.
  [[nodiscard]] const std::vector<Coin>& taken() const { return taken_; }
  [[nodiscard]] int score() const { return score_; }
  void add_to(Hasher& hasher) const;

 private:
  void add_one(Random& random, glm::dvec2 ball, std::int64_t step);

  std::optional<Random> random_;  // where new ones come
  std::vector<Coin> waiting_;
  std::vector<Coin> taken_;
  int steps_until_next_ = kStepsPerCoin;
  int score_ = 0;
};

}  // namespace poise::tilt
