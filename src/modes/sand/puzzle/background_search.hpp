#pragma once

#include <chrono>
#include <future>

#include "sim/sand/solver.hpp"

namespace poise::sand {

/// Runs the solver beside the frame loop. Destroying it cancels the search, and waits for the
/// move that is being tried.
class BackgroundSearch {
 public:
  explicit BackgroundSearch(const Level& level)
      : result_(std::async(std::launch::async, [this, level] { return solve(level, watch_); })) {}
  ~BackgroundSearch() { watch_.cancelled = true; }
  BackgroundSearch(const BackgroundSearch&) = delete;
  BackgroundSearch& operator=(const BackgroundSearch&) = delete;

  [[nodiscard]] int moves_tried() const { return watch_.moves_tried; }
  [[nodiscard]] bool finished() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }
  /// Once, when it has finished.
  std::optional<Puzzle> result() { return result_.get(); }

 private:
  SearchWatch watch_;
  std::future<std::optional<Puzzle>> result_;  // waits for the thread, so it must go first
};

}  // namespace poise::sand
