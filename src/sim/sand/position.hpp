#pragma once

#include <cmath>

#include "sim/sand/solver.hpp"

// The solver's view of a game: where it stands, and what can be played from there.
namespace poise::sand {

/// A game that has settled, and the moves that led to it.
struct Position {
  static constexpr double kAlike = 0.01;  // positions whose imbalances all differ by less are one
  static constexpr double kCostOfAMove = 0.1;  // as much as an error of 1%

  Game game;
  Plan plan;

  [[nodiscard]] bool clean() const { return game.settled() && game.grains().spilled == 0; }

  /// Its moves, and how far it is from a win. The root favours one beam made level over two made
  /// nearly so.
  [[nodiscard]] double cost() const {
    double sum = kCostOfAMove * static_cast<double>(plan.size());
    for (std::size_t beam = 0; beam < game.level().beams.size(); ++beam) {
      sum += std::sqrt(std::abs(game.torque(beam).imbalance()));
    }
    return sum;
  }

  /// What is left to play with, and where the pivot is.
  [[nodiscard]] std::uint64_t means() const {
    Hasher hasher;
    game.supply().hash_into(hasher);
    return hasher.add(game.rig().pivot_goal()).value();
  }

  [[nodiscard]] std::uint64_t likeness() const {
    Hasher hasher;
    for (std::size_t beam = 0; beam < game.level().beams.size(); ++beam) {
      hasher.add(std::round(game.torque(beam).imbalance() / kAlike));
    }
    return hasher.add(means()).value();
  }

  [[nodiscard]] Position after(const Input& move) const {
    Position next = *this;
    make_move(next.game, move);
    next.plan.push_back(move);
    return next;
  }
};

using Positions = std::vector<Position>;

/// The open chutes, or else a row of places over the planks and roofs.
std::vector<float> aims_of(const Game& game);

/// Every scoop at every aim, and between two aims the pour that levels a beam.
Positions pours_from(const Position& from, const SearchWatch& watch);
/// The pivot at each other notch.
Positions slides_from(const Position& from, const SearchWatch& watch);

}  // namespace poise::sand
