#include "sim/tilt/course/run.hpp"

#include <utility>

namespace poise::tilt {
namespace {

constexpr int kComebackSteps = kStepsPerSecond;
constexpr double kPadReach = kPadRadius + 0.5 * kBallRadius;
constexpr double kGoalReach = kGoalRadius + 0.5 * kBallRadius;
constexpr double kCheckpointReach = 1.4 * kCellWidth;  // spans a path three cells wide
constexpr double kMoverReach = 2.0 * kCellWidth;       // more than a step can close

// The goal holds the ball like a spring, near critically damped.
constexpr double kGoalStiffness = 90.0;  // 1/s²
constexpr double kGoalDrag = 0.25;

}  // namespace

Run::Run(std::shared_ptr<const Course> course, const Settings& settings)
    : course_(std::move(course)),
      gravity_(settings.get(kGravity)),
      ball_(Ball::resting_at(course_->start)),
      home_(course_->start) {}

void Run::step(Input input) {
  ++steps_;
  events_.clear();
  if (moving_steps_ == 0 && input.tilt == glm::dvec2(0.0)) {
    return;
  }
  ++moving_steps_;
  if (won_) {
    settle_in_goal();
    return;
  }
  ++timer_steps_;
  tend_gates();
  if (lost()) {
    wait_for_comeback();
    return;
  }
  platform_.steer(input.tilt);
  roll();
  if (!lost()) {
    visit_pads();
  }
}

void Run::roll() {
  gather_movers();
  contact_ = ball_.roll(course_->board, {.pull = gravity_ * platform_.down(), .movers = movers_});
  if (contact_.kicked) {
    events_.push_back({Event::Kind::kick, ball_.place()});
  }
  if (contact_.crushed) {
    events_.push_back({Event::Kind::crush, ball_.place()});
  }
  if (contact_.crushed || course_->board.floor_at(ball_.place()) == Floor::none) {
    steps_until_comeback_ = kComebackSteps;
    ++falls_;
  }
}

void Run::gather_movers() {
  const double seconds = seconds_in(moving_steps_);
  movers_.clear();
  for (const Gate& gate : course_->gates) {
    if (!gate_open(gate.channel)) {
      movers_.push_back(gate.solid);
    }
  }
  for (const Block& block : course_->blocks) {
    if (block.track.distance(ball_.place()) < kMoverReach) {
      const std::array sides = Block::sides_round(block.centre(seconds));
      movers_.insert(movers_.end(), sides.begin(), sides.end());
    }
  }
  for (const Sweeper& sweeper : course_->sweepers) {
    if (within(sweeper.reach + kMoverReach, sweeper.hub)) {
      movers_.push_back(sweeper.bar(seconds));
    }
  }
}

/// A timed gate waits for a ball that is in its way.
void Run::tend_gates() {
  for (int channel = 0; channel < kChannels && course_->gate_steps > 0; ++channel) {
    const auto obstructed = [&](const Gate& gate) {
      return gate.channel == channel && gate.solid.gap(ball_.place()) < 0.0;
    };
    std::int64_t& left = gate_steps_[channel];
    if (left > 1 || (left == 1 && std::ranges::none_of(course_->gates, obstructed))) {
      --left;
    }
  }
}

void Run::visit_pads() {
  const Course& course = *course_;
  for (std::size_t coin = 0; coin < course.coins.size(); ++coin) {
    if (!taken_[coin] && within(kPickupDistance, course.coins[coin])) {
      taken_.set(coin);
      events_.push_back({Event::Kind::coin, course.coins[coin]});
    }
  }
  for (const auto& [place, channel] : course.switches) {
    if (within(kPadReach, place)) {
      if (!gate_open(channel)) {
        events_.push_back({Event::Kind::unlock, place});
      }
      gate_steps_[channel] = std::max<std::int64_t>(course.gate_steps, 1);
    }
  }
  const auto checkpoint = std::ranges::find_if(
      course.checkpoints, [this](glm::dvec2 place) { return within(kCheckpointReach, place); });
  if (checkpoint != course.checkpoints.end() && *checkpoint != home_) {
    home_ = *checkpoint;
    events_.push_back({Event::Kind::checkpoint, home_});
  }
  const auto jump = std::ranges::find_if(
      course.jumps, [this](const Segment& line) { return within(kPadReach, line.from); });
  if (!std::exchange(on_teleporter_, jump != course.jumps.end()) && on_teleporter_) {
    ball_.position = Ball::resting_at(jump->to).position;
    events_.insert(events_.end(), {{Event::Kind::jump, jump->from}, {Event::Kind::jump, jump->to}});
  }
  if (goal_open() && within(kGoalReach, course.goal)) {
    won_ = true;
    events_.push_back({Event::Kind::win, course.goal});
  }
}

void Run::wait_for_comeback() {
  platform_.steer({});
  if (!contact_.crushed) {
    ball_.fall(course_->board, gravity_ * platform_.down());
  }
  if (--steps_until_comeback_ == 0) {
    ball_ = Ball::resting_at(home_);
    contact_ = {};
    events_.push_back({Event::Kind::comeback, home_});
  }
}

void Run::settle_in_goal() {
  platform_.steer({});
  const glm::dvec2 pull = kGoalStiffness * (course_->goal - ball_.place());
  ball_.roll(course_->board, {.pull = {pull.x, 0.0, pull.y}, .drag = kGoalDrag});
}

std::vector<glm::dvec2> Run::coins_left() const {
  std::vector<glm::dvec2> places;
  for (std::size_t coin = 0; coin < course_->coins.size(); ++coin) {
    if (!taken_[coin]) {
      places.push_back(course_->coins[coin]);
    }
  }
  return places;
}

std::uint64_t Run::hash() const {
  Hasher hasher;
  hasher.add(gravity_, platform_.slope, home_, taken_.to_ullong(), on_teleporter_,
             steps_until_comeback_, falls_, won_, steps_, moving_steps_, timer_steps_);
  ball_.add_to(hasher);
  for (const std::int64_t left : gate_steps_) {
    hasher.add(left);
  }
  return hasher.value();
}

}  // namespace poise::tilt
