#pragma once

#include <atomic>
#include <optional>

#include "sim/sand/plan.hpp"

namespace poise::sand {

/// How many scatters a solution must survive, in the solver and in `poise check`.
inline constexpr int kScattersTried = 12;

/// How another thread follows a search, and stops it.
struct SearchWatch {
  std::atomic<int> moves_tried = 0;
  std::atomic<bool> cancelled = false;
};

/// Searches, by playing the real game, for the reliable three-star plan that uses least sand. That
/// sand is the par. The search is bounded, so a level that it cannot solve may still have a
/// solution. The result is the same on any number of threads.
std::optional<Puzzle> solve(const Level& level, SearchWatch& watch);

}  // namespace poise::sand
