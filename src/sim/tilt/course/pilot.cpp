#include "sim/tilt/course/pilot.hpp"

namespace poise::tilt {
namespace {

constexpr Pace kRacingPace{.top_speed = 260.0, .grip = 260.0, .arrival = 150.0};
constexpr Pace kCarefulPace{.top_speed = 140.0, .grip = 140.0, .arrival = 80.0};

constexpr int kStepsPerPlan = 6;
constexpr int kStepsAhead = 90;
constexpr double kAnswerSeconds = 0.14;  // in which it would make up a wrong velocity

constexpr std::array<Pilot::Plan, 4> kRacingPlans{
    {{1.5, 0, 1.5}, {1.5, 18, 1.0}, {1.5, 24, 0.6}, {0.5, 12, 1.2}}};
constexpr std::array<Pilot::Plan, 14> kEvasions{{{0.65, 0, 0.65},
                                                 {0.35, 0, 0.35},
                                                 {1.6, 0, 1.6},
                                                 {0.0, 12, 1.0},
                                                 {0.0, 30, 1.0},
                                                 {1.0, 12, 0.0},
                                                 {1.0, 28, 0.0},
                                                 {1.0, 48, 0.0},
                                                 {0.0, 0, 0.0},
                                                 {-0.6, 20, 0.0},
                                                 {0.8, 40, 1.0, 0.6},
                                                 {0.8, 40, 1.0, -0.6},
                                                 {0.0, 24, 1.0, 0.6},
                                                 {0.0, 24, 1.0, -0.6}}};

// Measured like a route's cost, as a distance.
constexpr double kPrizeWorth = 4000.0;  // a coin, a switch or the goal
constexpr double kFallCost = 40000.0;
constexpr double kKnockCost = 60.0;  // for each step in which a bumper or a mover shoves the ball
constexpr double kStepCost = 3.0;

/// The tilt that brings the ball to `wanted` and holds it there against its floor's drag.
Input steer(const Run& run, glm::dvec2 wanted) {
  const Ball& ball = run.ball();
  const Surface surface = surface_of(run.course().board.floor_at(ball.place()));
  const glm::dvec2 drag = (ball.heading() - surface.velocity) * (1.0 - surface.kept) / kStepSeconds;
  const glm::dvec2 needed = (wanted - ball.heading()) / kAnswerSeconds + drag;
  const double most = std::max(run.gravity() * kSteepestSlope, 1.0);
  return {at_most(needed / most, 1.0)};
}

}  // namespace

Input Pilot::next_input(const Run& run) {
  if (run.won() || run.lost()) {
    plan_age_ = 0;
    return {};
  }
  if (plan_age_ % kStepsPerPlan == 0) {
    choose_plan(run);
    plan_age_ = 0;
  }
  return follow(run, plan_, plan_age_++);
}

Input Pilot::follow(const Run& run, Plan plan, int age) {
  // The course stands still until the first tilt, so waiting for a block would never end.
  plan = run.moving_steps() == 0 ? Plan() : plan;
  const bool hurried = style_ == Style::racing || run.course().gate_steps > 0;
  const Pace pace = hurried ? kRacingPace : kCarefulPace;
  const glm::dvec2 along = navigator_.route_for(run).velocity_at(run.ball().place(), pace);
  return steer(run, age < plan.steps ? plan.first * along + plan.aside * turned_right(along)
                                     : plan.then * along);
}

Pilot::Outlook Pilot::foresee(const Run& run, Plan plan) {
  Run future = run;
  double worth = 0.0;
  int knocks = 0;
  for (int age = 0; age < kStepsAhead && !future.won(); ++age) {
    future.step(follow(future, plan, age));
    if (future.lost()) {
      return {kStepCost * age - kFallCost, false};  // a later fall leaves more time to avoid it
    }
    for (const Event& event : future.events()) {
      using enum Event::Kind;
      const bool prize = event.kind == coin || event.kind == unlock || event.kind == win;
      worth += prize ? kPrizeWorth - kStepCost * age : 0.0;
    }
    knocks += future.contact().kicked || future.contact().pushed ? 1 : 0;
  }
  const double left =
      navigator_.route_for(future).cost_from(future.ball().place()).value_or(kPrizeWorth);
  return {worth - left - kKnockCost * knocks, knocks == 0};
}

void Pilot::choose_plan(const Run& run) {
  plan_ = {};
  Outlook best = foresee(run, plan_);
  const auto consider = [&](Plan plan) {
    if (const Outlook outlook = foresee(run, plan); outlook.worth > best.worth) {
      best = outlook;
      plan_ = plan;
    }
  };
  if (style_ == Style::racing) {
    std::ranges::for_each(kRacingPlans, consider);
  }
  if (!best.untroubled) {
    std::ranges::for_each(kEvasions, consider);
  }
}

}  // namespace poise::tilt
