#include "sim/tilt/bot.hpp"

#include <algorithm>

namespace poise::tilt {
namespace {

constexpr double kSafeMargin = 10.0;
constexpr double kDragRate = (1.0 - kSpeedKeptPerStep) * kStepsPerSecond;  // 1/s
constexpr double kLevellingSeconds = kSteepestSlope / kSlopePerStep * kStepSeconds;
constexpr double kLeadSeconds = 0.25;  // aims from where the ball will be by then
constexpr double kFullTiltDistance = 12.0;
constexpr double kParkingLeadSeconds = 0.3;
constexpr double kParkingDistance = 35.0;
constexpr double kFullBrakeSpeed = 30.0;

Input wanted(const Game& game) {
  const Ball& ball = game.ball();
  const auto nearest = std::ranges::min_element(
      game.coins(), {}, [&](const Coin& coin) { return glm::distance(coin.place, ball.place()); });
  if (nearest == game.coins().end()) {
    return {
        at_most(-(ball.place() + ball.heading() * kParkingLeadSeconds) / kParkingDistance, 1.0)};
  }
  // Only drift across the line to the coin needs correcting; speed along it is welcome.
  const glm::dvec2 to_coin = nearest->place - ball.place();
  const glm::dvec2 along = glm::normalize(to_coin);
  const glm::dvec2 drift = ball.heading() - along * glm::dot(ball.heading(), along);
  return {at_most((to_coin - drift * kLeadSeconds) / kFullTiltDistance, 1.0)};
}

/// Also draws the ball inward, or one that had stopped by the edge would stay there.
Input braking(const Ball& ball) {
  return {at_most(-ball.heading() / kFullBrakeSpeed - ball.place() / kHalfWidth, 1.0)};
}

/// About where the ball would stop under full braking, which the platform takes time to turn to.
glm::dvec2 stopping_place(const Game& game) {
  const glm::dvec2 velocity =
      game.ball().heading() + game.gravity() * kLevellingSeconds * game.platform().slope;
  const double speed = glm::length(velocity);
  const double slowing = game.gravity() * kSteepestSlope + 0.5 * kDragRate * speed;
  const double seconds = 2.0 * kLevellingSeconds + (speed > 0.0 ? 0.5 * speed / slowing : 0.0);
  return game.ball().place() + velocity * seconds;
}

}  // namespace

Input bot_input(const Game& game) {
  const glm::dvec2 stop = glm::abs(stopping_place(game));
  return std::max(stop.x, stop.y) < kHalfWidth - kSafeMargin ? wanted(game) : braking(game.ball());
}

}  // namespace poise::tilt
