#pragma once

#include <map>
#include <tuple>

#include "sim/tilt/board/route.hpp"
#include "sim/tilt/course/run.hpp"

namespace poise::tilt {

/// Knows where a run should head next: the nearest coin while the goal is shut, then the goal, and
/// the nearest switch whenever gates bar the way. It keeps the routes that it has worked out.
class Navigator {
 public:
  explicit Navigator(const Course& course);

  /// Valid until the next call.
  const Route& route_for(const Run& run);

 private:
  enum class Aim : std::uint8_t { coins, goal, switches };
  using Key = std::tuple<Aim, unsigned long long, unsigned>;  // with the coins taken and gates open

  const Route& route_to(Aim aim, const Run& run);

  Terrain terrain_;  // with every gate open
  std::map<Key, Route> routes_;
};

}  // namespace poise::tilt
