#include "sim/sand/trace.hpp"

#include <cmath>

#include "core/timestep.hpp"

namespace poise::sand {
namespace {

constexpr int kPointsPerStep = 8;  // so that even at top speed they are under 0.2 apart
constexpr int kLongestFallSteps = 20 * kStepsPerSecond;

std::optional<Trace::Landing> landing_at(const Game& game, const Poses& poses, glm::vec2 point) {
  for (std::size_t beam = 0; beam < game.level().beams.size(); ++beam) {
    const BeamPlan& plan = game.level().beams[beam];
    const glm::vec2 local = poses[beam].to_beam(point);
    if (!plan.bare && std::abs(local.x) < plan.half_length && local.y >= 0.0F &&
        game.box().tray(beam).bed().covers(local)) {
      return Trace::Landing{beam, local.x};
    }
  }
  return std::nullopt;
}

}  // namespace

Trace trace_from(const Game& game, const Poses& poses, float x) {
  Trace trace;
  glm::vec2 position{x, kSpoutBottom};
  glm::vec2 velocity{0.0F, -kSpoutDownwardSpeed};
  for (int step = 0; step < kLongestFallSteps; ++step) {
    const glm::vec2 from = position;
    velocity.y -= kGravity * kStepSecondsF;
    position += velocity * kStepSecondsF;
    position.x = std::clamp(position.x, -kBoxHalfWidth, kBoxHalfWidth);
    for (const Roof& roof : game.level().roofs) {
      roof.deflect(from, position, velocity, 0.5F);
    }
    for (int part = 0; part < kPointsPerStep; ++part) {
      const glm::vec2 point = glm::mix(from, position, static_cast<float>(part) / kPointsPerStep);
      trace.points.push_back(point);
      trace.landing = landing_at(game, poses, point);
      if (trace.landing || game.box().floor().bed().covers(point)) {
        return trace;
      }
    }
  }
  return trace;
}

}  // namespace poise::sand
