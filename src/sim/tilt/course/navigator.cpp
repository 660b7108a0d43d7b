#include "sim/tilt/course/navigator.hpp"

namespace poise::tilt {
namespace {

constexpr std::size_t kMostRoutes = 24;

}  // namespace

Navigator::Navigator(const Course& course) : terrain_(course.board) {
  for (const Segment& jump : course.jumps) {
    terrain_.shun(jump.from, kCellWidth);
  }
  for (const Sweeper& sweeper : course.sweepers) {
    terrain_.block({{sweeper.hub, sweeper.hub}, 0.5 * kCellWidth});
    terrain_.stir(sweeper.bar(0.0));
  }
}

const Route& Navigator::route_for(const Run& run) {
  const Route& direct = route_to(run.goal_open() ? Aim::goal : Aim::coins, run);
  const bool barred = !run.course().switches.empty() && !direct.cost_from(run.ball().place());
  return barred ? route_to(Aim::switches, run) : direct;
}

const Route& Navigator::route_to(Aim aim, const Run& run) {
  const Course& course = run.course();
  unsigned open_gates = 0;
  for (int channel = 0; channel < kChannels; ++channel) {
    open_gates = 2 * open_gates + (run.gate_open(channel) ? 1 : 0);
  }
  const Key key{aim, aim == Aim::coins ? run.taken().to_ullong() : 0, open_gates};
  if (const auto known = routes_.find(key); known != routes_.end()) {
    return known->second;
  }

  std::vector<glm::dvec2> targets;
  if (aim != Aim::switches) {
    targets = aim == Aim::goal ? std::vector{course.goal} : run.coins_left();
  }
  for (const auto& [place, channel] : course.switches) {
    if (aim == Aim::switches && !run.gate_open(channel)) {
      targets.push_back(place);
    }
  }
  Terrain terrain = terrain_;
  for (const auto& [solid, channel] : course.gates) {
    if (!run.gate_open(channel)) {
      terrain.block(solid);
    }
  }
  if (routes_.size() == kMostRoutes) {
    routes_.clear();
  }
  return routes_.try_emplace(key, terrain, targets, course.jumps).first->second;
}

}  // namespace poise::tilt
