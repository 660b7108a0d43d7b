#include "sim/sand/bot.hpp"

#include <cmath>

#include "sim/sand/forecast.hpp"

namespace poise::sand {
namespace {

constexpr int kStepsBetweenClicks = 12;  // five a second, which a hand can match
constexpr double kLongestArm = 31.5;     // the scatter stays inside the lip
constexpr double kShortestArm = 16.0;
constexpr double kArmStride = 0.5;
constexpr double kSpareRoom = 1.3;    // a pile is planned to hold this much more than it must
constexpr double kCarefulClicks = 2;  // the last ones wait for the sand to settle
constexpr double kPileSlope = 2.0;

/// The grams that a pile with its peak at `arm` holds before it spills over the lip.
double pile_capacity(double arm) {
  const double lip = kLipHeight;
  const double peak = lip + kPileSlope * (double{kPlankHalfLength} - arm);
  return (2.0 * peak * peak - lip * lip) / (2.0 * kPileSlope) / (kGramWidth * kGramWidth);
}

double longest_arm_for(double torque) {
  double arm = kLongestArm;
  while (arm > kShortestArm && pile_capacity(arm) * arm < kSpareRoom * torque) {
    arm -= kArmStride;
  }
  return arm;
}

}  // namespace

Input Bot::next_input(const Game& game) {
  steps_to_wait_ = std::max(0, steps_to_wait_ - 1);
  if (steps_to_wait_ > 0 || game.result() || game.supply().empty()) {
    return {.x = x_};
  }
  steps_to_wait_ = kStepsBetweenClicks;

  const Torque expected = forecast_torque(game);
  const double longest = longest_arm_for(expected.larger());
  const double click = game.level().scoops.front().grams;
  // With nothing on the beam there is nothing to balance, so it first loads one side.
  const double missing = expected.larger() > 0.0 ? -expected.net() : click * longest;
  const double clicks = std::max(1.0, std::ceil(std::abs(missing) / (click * longest)));
  const bool settling = game.box().moving() > 0 && (clicks < kCarefulClicks || expected.balanced());
  if (settling || game.torque().balanced()) {
    return {.x = x_};
  }

  const auto arm = static_cast<float>(missing / (clicks * click));
  const Bed& tray = game.box().tray().bed();
  const float surface = tray.summit(tray.grid().column_under(arm)).y;
  x_ = Pose::at(tilt_under(game.level(), 0, expected)).to_world({arm, surface}).x;
  return {.x = x_, .pour = true};
}

}  // namespace poise::sand
