#include "modes/tilt/course/chase.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "core/ease.hpp"
#include "modes/tilt/board/overview.hpp"

namespace poise::tilt {
namespace {

constexpr double kShownTilt = 0.3;
constexpr float kPitch = 1.0F;           // rad; high, so that rails hide little
constexpr double kReachPerPoint = 0.38;  // of the board from the middle, per point of playfield
constexpr double kLeastReach = 8.0 * kCellWidth;
constexpr double kMostOffCentre = 0.5;  // as a share of that reach
constexpr double kLeadSeconds = 0.7;
constexpr float kEaseSeconds = 0.35F;

}  // namespace

void Chase::follow(const Run& run, const Ball& ball, Rect area, float scale, float seconds) {
  const glm::dvec2 half_size = run.course().board.half_size();
  const glm::dvec2 room = glm::dvec2(area.size() / scale) * kReachPerPoint;
  const glm::dvec2 reach = glm::min(half_size, glm::max(room, kLeastReach));
  const auto on_board = [&](glm::dvec2 place) {
    const glm::dvec2 within = glm::clamp(place, reach - half_size, half_size - reach);
    return glm::vec3(within.x, 0.0, within.y);
  };
  const glm::dvec2 slack = kMostOffCentre * reach;
  if (run.timer_steps() == 0) {
    focus_ = on_board(run.home());
  } else if (run.lost()) {
    ease(focus_, on_board(run.home()), seconds, kEaseSeconds);
  } else {
    const glm::dvec2 lead = glm::clamp(ball.heading() * kLeadSeconds, -slack, slack);
    ease(focus_, on_board(ball.place() + lead), seconds, kEaseSeconds);
    focus_ = glm::clamp(focus_, on_board(ball.place() - slack), on_board(ball.place() + slack));
  }

  camera_ = camera_over(area, reach, kShownTilt * kSteepestSlope, kPitch);
  camera_.target += focus_;
}

glm::mat4 Chase::board_to_world(const Platform& platform) const {
  const glm::mat4 tilt = glm::mat4_cast(Platform{kShownTilt * platform.slope}.orientation());
  return glm::translate(glm::translate(glm::mat4(1.0F), focus_) * tilt, -focus_);
}

}  // namespace poise::tilt
