#include "sim/ballast/game.hpp"

#include <algorithm>

#include "core/portable_math.hpp"

namespace poise::ballast {
namespace {

constexpr std::uint64_t kScatterStream = 1;  // apart from the coins'
constexpr double kRideShare = 0.7;      // of a pile's height; the ball ploughs through the rest
constexpr double kRidePerStep = 0.25;   // of the way to that height
constexpr double kHomingPerStep = 0.1;  // of the way to the middle of the goal
constexpr double kFallGravity = 2.0 * kGravity;  // a fall at the gentle pace of play would float

}  // namespace

glm::dvec2 slope_under(glm::dvec2 torque) {
  const double size = glm::length(torque);
  return size == 0.0 ? torque : torque * (kFullSlope * portable::tanh(size / kTorqueScale) / size);
}

Game::Game(const Level& level, std::uint64_t seed)
    : level_(&level),
      seed_(seed),
      scatter_(level.goal ? 0 : seed, kScatterStream),
      bed_(level.bins),
      ball_(tilt::Ball::resting_at(level.start)),
      coins_(level.goal ? tilt::Coins(level.board.places_of(tilt::symbol::kCoin))
                        : tilt::Coins::endless(seed)) {}

void Game::step(Input input) {
  ++steps_;
  coins_.begin_step();
  contact_ = {};
  if (input.pour && !over()) {
    pour(input.aim);
  }
  if (grains_poured_ == 0) {
    return;
  }
  move_sand();
  if (over()) {
    come_to_rest();
  } else {
    ++timer_steps_;
    swing();
    roll();
  }
}

void Game::pour(glm::dvec2 aim) {
  for (int grain = 0; grain < kGrainsPerStep && !out_of_sand(); ++grain) {
    glm::dvec2 offset;
    do {
      offset.x = scatter_.uniform(-kScatter, kScatter);
      offset.y = scatter_.uniform(-kScatter, kScatter);
    } while (glm::length(offset) > kScatter);
    falling_.push_back({aim, aim + offset, steps_});
    ++grains_poured_;
  }
}

void Game::move_sand() {
  bed_.step(platform().slope, scatter_);
  const auto airborne = std::ranges::find_if(
      falling_, [this](const FallingGrain& grain) { return steps_ < grain.poured + kFallSteps; });
  std::for_each(falling_.begin(), airborne,
                [this](const FallingGrain& grain) { bed_.land(grain.place); });
  falling_.erase(falling_.begin(), airborne);
}

void Game::swing() {
  const glm::dvec2 target = slope_under(torque());
  swing_ = {swing_[0].stepped(target.x), swing_[1].stepped(target.y)};
}

void Game::roll() {
  const tilt::Board& board = level_->board;
  const double depth = std::min(bed_.depth_near(ball_.place()) / kDeepSand, 1.0);
  contact_ = ball_.roll(board, {.pull = kGravity * platform().down(),
                                .drag = kDeepSandDrag * depth,
                                .movers = level_->irons});
  ride_on_sand();
  const glm::dvec2 place = ball_.place();
  coins_.tend(place, steps_);

  if (board.floor_at(place) == tilt::Floor::none) {
    outcome_ = Outcome::fell;
  } else if (filled(board.cell_at(place)) < 1.0) {
    outcome_ = Outcome::sank;
  } else if (level_->goal && goal_open() &&
             glm::distance(place, *level_->goal) < tilt::kGoalRadius) {
    outcome_ = Outcome::won;
  }
}

void Game::ride_on_sand() {
  const double lift = kRideShare * std::max(bed_.height_near(ball_.place()), 0.0);
  ball_.position.y += kRidePerStep * (tilt::kBallRadius + lift - ball_.position.y);
}

/// The gimbal is latched again, as it stands after a loss and level after a win.
void Game::come_to_rest() {
  const glm::dvec3 pull = kFallGravity * platform().down();
  if (outcome_ == Outcome::fell) {
    ball_.fall(level_->board, pull);
  } else if (outcome_ == Outcome::sank) {
    ball_.fall(level_->board, pull, tilt::kBallRadius - tilt::kPitDepth);
  } else {
    const glm::dvec2 way = level_->goal.value_or(ball_.place()) - ball_.place();
    ball_.position += kHomingPerStep * glm::dvec3(way.x, 0.0, way.y);
    ball_.velocity = {};
    ride_on_sand();
    swing_ = {swing_[0].stepped(0.0), swing_[1].stepped(0.0)};
  }
}

double Game::filled(glm::ivec2 cell) const {
  const tilt::Board& board = level_->board;
  return tilt::Floor{board.map().floor(cell)} == tilt::Floor::pit
             ? std::min(bed_.share_of_pit(board.centre_of(cell)) / kFullPitShare, 1.0)
             : 1.0;
}

glm::dvec2 Game::torque() const {
  glm::dvec2 sum = bed_.torque(level_->pivot) + ball_mass() * (ball_.place() - level_->pivot);
  for (const tilt::Solid& iron : level_->irons) {
    sum += level_->iron_mass * (iron.axis.from - level_->pivot);
  }
  return sum;
}

glm::dvec2 Game::falling_torque() const {
  glm::dvec2 sum{};
  for (const FallingGrain& grain : falling_) {
    if (level_->bins[level_->bins.at(grain.place)].floor != tilt::Floor::none) {
      sum += grain.place - level_->pivot;
    }
  }
  return sum / double{kGrainsPerGram};
}

std::array<bool, 3> Game::stars() const {
  const double seconds = seconds_in(timer_steps_);
  return {won(), won() && seconds <= level_->par_seconds.value_or(seconds),
          won() && grams_poured() <= level_->par_grams.value_or(grams_poured())};
}

std::uint64_t Game::hash() const {
  Hasher hasher;
  hasher.add(scatter_.peek(), grains_poured_, static_cast<int>(outcome_), steps_, timer_steps_);
  for (const Spring& spring : swing_) {
    hasher.add(spring.angle, spring.velocity);
  }
  for (const FallingGrain& grain : falling_) {
    hasher.add(grain.place, grain.poured);
  }
  bed_.add_to(hasher);
  ball_.add_to(hasher);
  coins_.add_to(hasher);
  return hasher.value();
}

}  // namespace poise::ballast
