#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/ballast/bins.hpp"

namespace poise::ballast {

namespace symbol {
inline constexpr char kIron = 'W';
inline constexpr char kPivot = 'P';
}  // namespace symbol

/// The spout held open over one place.
struct Pour {
  int start;  ///< the step
  int steps;
  glm::dvec2 aim;
};

/// All that never changes in a game. Games share it rather than copy it.
struct Level {
  /// The map needs a start and a goal. Throws tilt::MapError.
  static Level drawn_as(std::string_view map);
  /// A square of sieve on which coins keep coming.
  static const Level& endless();

  tilt::Board board;
  std::vector<tilt::Solid> irons;
  Bins bins;
  glm::dvec2 start{};
  glm::dvec2 pivot{};              ///< about which the bare board is in balance
  std::optional<glm::dvec2> goal;  ///< none in the endless game

  double ball_mass = 10.0;     // g
  double mass_per_coin = 0.0;  ///< that the ball gains
  double iron_mass = 30.0;     ///< of each
  std::optional<int> ration;   ///< grams of sand
  std::optional<double> par_seconds;
  std::optional<int> par_grams;
  std::vector<Pour> solution;  ///< in order of time

 private:
  explicit Level(std::string_view map);
};

/// What `pours` do once `step` steps have run. Between two, the spout waits over the next.
Input input_at(const std::vector<Pour>& pours, std::int64_t step);

}  // namespace poise::ballast
