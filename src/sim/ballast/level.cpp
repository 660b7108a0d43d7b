#include "sim/ballast/level.hpp"

#include <algorithm>

#include "sim/tilt/game.hpp"

namespace poise::ballast {
namespace {

constexpr tilt::Legend kLegend{.floors = ".:~%_#=", .things = "SG$O*WP"};

std::vector<tilt::Solid> irons_on(const tilt::Board& board) {
  std::vector<tilt::Solid> irons;
  for (const glm::dvec2 place : board.places_of(symbol::kIron)) {
    irons.push_back({{place, place}, kIronRadius});
  }
  return irons;
}

}  // namespace

Level::Level(std::string_view map)
    : board(map, kLegend), irons(irons_on(board)), bins(board, irons) {}

Level Level::drawn_as(std::string_view map) {
  Level level(map);
  const auto place_of = [&board = level.board](char thing, std::string_view name) {
    return board.centre_of(board.map().find_one(thing, name));
  };
  level.start = place_of(tilt::symbol::kStart, "start");
  level.goal = place_of(tilt::symbol::kGoal, "goal");
  if (!level.board.map().find(symbol::kPivot).empty()) {
    level.pivot = place_of(symbol::kPivot, "pivot");
  }
  return level;
}

const Level& Level::endless() {
  static const Level level = [] {
    Level square(tilt::square_map(tilt::Floor::sieve));
    square.ball_mass = 5.0;
    square.mass_per_coin = 1.0;
    return square;
  }();
  return level;
}

Input input_at(const std::vector<Pour>& pours, std::int64_t step) {
  const auto pour = std::ranges::partition_point(
      pours, [step](const Pour& past) { return past.start + past.steps <= step; });
  if (pour == pours.end()) {
    return pours.empty() ? Input{} : Input{pours.back().aim};
  }
  return {pour->aim, step >= pour->start};
}

}  // namespace poise::ballast
