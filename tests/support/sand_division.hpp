#pragma once

#include <algorithm>
#include <cmath>

#include "sim/sand/plan.hpp"

namespace poise::sand::test {

/// The next click of the strategy that wins Classic: divide the missing torque by the grams, over
/// as few clicks as the plank allows. It is given every advantage: it sees through crates, takes
/// the smallest scoop that could finish, and allows for the tilt.
inline Input divide_and_click(const Game& game) {
  const Level& level = game.level();
  std::size_t beam = 0;
  double worst = -1;
  for (std::size_t index = 0; index < level.beams.size(); ++index) {
    if (const double error = std::abs(game.torque(index).imbalance());
        !level.beams[index].bare && error > worst) {
      worst = error;
      beam = index;
    }
  }
  const double missing = -game.torque(beam).net();
  const double pivot = game.rig().stance().pivot_of(level, beam);
  constexpr double kScatterRoom = 4.5;  // as Classic's bot leaves
  const double longest = std::max(
      1.0, double{level.beams[beam].half_length} - kScatterRoom - (missing < 0 ? -pivot : pivot));

  int scoop = game.supply().scoop_for(0);
  const auto rank = [&](int index) {
    const int grams = level.scoops[index].grams;
    const bool finishes = grams * longest >= std::abs(missing);
    return std::pair(finishes, finishes ? -grams : grams);
  };
  for (int index = 0; index < std::ssize(level.scoops); ++index) {
    scoop = game.supply().left_of(index) > 0 && rank(index) > rank(scoop) ? index : scoop;
  }
  const double grams = level.scoops[scoop].grams;
  const double clicks = std::max(1.0, std::ceil(std::abs(missing) / (grams * longest)));
  const auto along = static_cast<float>(pivot + missing / (clicks * grams));
  const Bed& tray = game.box().tray(beam).bed();
  const float surface = tray.summit(tray.grid().column_under(along)).y;
  return {game.box().poses()[beam].to_world({along, surface}).x, true, scoop};
}

inline bool division_reaches_par(const Puzzle& puzzle) {
  Game game(puzzle.level);
  for (settle(game); !game.result() && !game.supply().empty();) {
    make_move(game, divide_and_click(game));
  }
  return stars_for(game.result(), puzzle.par).within_par;
}

}  // namespace poise::sand::test
