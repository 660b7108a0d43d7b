#pragma once

#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <cstddef>
#include <initializer_list>
#include <vector>

#include "core/parameter.hpp"

// Ways to set up and run a simulation, for tests and benchmarks.
namespace poise::test {

inline Settings with(std::initializer_list<Assignment> assignments, Settings settings = {}) {
  for (const Assignment assignment : assignments) {
    settings.set(assignment);
  }
  return settings;
}

/// Every way to put each of `parameters` at one end of its range.
inline std::vector<Settings> corners_of(std::initializer_list<const Parameter*> parameters) {
  std::vector<Settings> corners(1);
  for (const Parameter* parameter : parameters) {
    for (std::size_t index = corners.size(); index-- > 0;) {
      corners.push_back(with({{parameter, parameter->max}}, corners[index]));
      corners[index].set({parameter, parameter->min});
    }
  }
  return corners;
}

template <typename Simulation, typename Input>
void run(Simulation& simulation, int steps, const Input& input) {
  for (int step = 0; step < steps; ++step) {
    simulation.step(input);
  }
}

/// With no input.
template <typename Simulation>
void run(Simulation& simulation, int steps) {
  for (int step = 0; step < steps; ++step) {
    if constexpr (requires { simulation.step(); }) {
      simulation.step();
    } else {
      simulation.step({});
    }
  }
}

/// Returns `work()`, run on that many threads even where the machine has fewer cores.
auto on_threads(int threads, const auto& work) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                  static_cast<std::size_t>(threads));
  return tbb::task_arena(threads).execute(work);
}

}  // namespace poise::test
