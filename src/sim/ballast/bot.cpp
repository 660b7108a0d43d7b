#include "sim/ballast/bot.hpp"

#include <algorithm>
#include <cmath>

#include "core/at_most.hpp"

namespace poise::ballast {
namespace {

using tilt::Floor;
using tilt::kCellWidth;

constexpr int kSwingSteps = 16;  // by which the board lags behind its load
constexpr double kGrip = 22.0;   // the acceleration that it counts on
constexpr double kArrivalSpeed = 30.0;
constexpr double kUrgency = 1.1;     // 1/s: acceleration for each unit of error in velocity
constexpr double kMostSlope = 0.72;  // of full; beyond that, more sand buys little

constexpr double kPitLookAhead = 5.0 * kCellWidth;
constexpr double kPitWait = 2.5 * kCellWidth;  // how far before an open pit it stops
constexpr double kFillingSlack = 1500.0;       // the error in torque that it bears while filling
constexpr int kFillingSteps = 6;

// What a pour costs, in the same units as the torque that it leaves uncorrected.
constexpr double kCostPerStep = 45.0;
constexpr double kCostInBallsWay = 350.0;

glm::dvec2 acceleration_of(const Game& game, glm::dvec2 slope, double drag) {
  return kGravity * slope - drag * game.ball().heading();
}

/// 1/s, on the floor that the ball is on.
double drag_on(const Game& game) {
  const double kept = tilt::surface_of(game.level().board.floor_at(game.ball().place())).kept;
  return (1.0 - kept) * kStepsPerSecond;
}

/// The inverse of slope_under, by the first terms of the series for atanh.
glm::dvec2 torque_for(glm::dvec2 slope) {
  const glm::dvec2 share = at_most(slope / kFullSlope, kMostSlope);
  const double square = glm::dot(share, share);
  return kTorqueScale * share * (1.0 + square / 3.0 + square * square / 5.0);
}

/// Where a `move` would take the ball, stopping short of solids and of places with no way back.
glm::dvec2 place_after(const Game& game, const tilt::Route& route, glm::dvec2 move) {
  const glm::dvec2 ball = game.ball().place();
  double clear = 1.0;
  for (const tilt::Solid& solid : game.level().board.solids()) {
    clear = std::min(clear, solid.sweep(ball, move).value_or(1.0));
  }
  for (const double share : {clear, 0.5 * clear}) {
    if (route.cost_from(ball + share * move)) {
      return ball + share * move;
    }
  }
  return ball;
}

struct OpenPit {
  glm::dvec2 centre;
  double distance;  // along the route
};

/// The first cell on the way, or right beside it, that would not carry the ball.
std::optional<OpenPit> next_open_pit(const Game& game, const tilt::Route& route) {
  const tilt::Board& board = game.level().board;
  for (int stride = 0; stride * kBinWidth < kPitLookAhead; ++stride) {
    const glm::dvec2 place = route.ahead(game.ball().place(), stride * kBinWidth);
    for (const glm::ivec2 way : tilt::kEightWays) {
      const glm::ivec2 cell = board.cell_at(place + tilt::kBallRadius * glm::dvec2(way));
      if (game.filled(cell) < 1.0) {
        return OpenPit{board.centre_of(cell), stride * kBinWidth};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Bot::Bot(const Level& level, Skill skill, std::uint64_t seed)
    : skill_(skill), tremor_(seed), terrain_(level.board) {
  for (const tilt::Solid& iron : level.irons) {
    terrain_.block(iron);
  }
  for (const glm::ivec2 cell : level.board.map().cells()) {
    const glm::dvec2 centre = level.board.centre_of(cell);
    const Bins::Bin& bin = level.bins[level.bins.at(centre)];
    const char floor = level.board.map().floor(cell);
    if (bin.floor != Floor::none && bin.base <= 0 && floor != tilt::symbol::kRail &&
        floor != tilt::symbol::kBridge) {
      spots_.push_back(centre);
    }
  }
}

Input Bot::input(const Game& game) {
  if (game.steps() % skill_.glance_steps == 0 && !game.over() && !game.out_of_sand()) {
    plan_route(game);
    if (std::optional<Pour> pour = route_ ? choose(game, *route_) : std::nullopt) {
      pour->start = static_cast<int>(game.steps()) + skill_.reaction_steps;
      pour->steps += tremor_.whole(-skill_.timing_error, skill_.timing_error);
      pour->steps = std::clamp(pour->steps, 1, skill_.glance_steps);
      pour->aim.x += tremor_.uniform(-skill_.aim_error, skill_.aim_error);
      pour->aim.y += tremor_.uniform(-skill_.aim_error, skill_.aim_error);
      pours_.push_back(*pour);
    }
  }
  return input_at(pours_, game.steps());
}

void Bot::plan_route(const Game& game) {
  std::vector<glm::dvec2> targets;
  for (const tilt::Coin& coin : game.coins().waiting()) {
    targets.push_back(coin.place);
  }
  if (targets.empty()) {
    targets.push_back(game.level().goal.value_or(game.level().pivot));
  }
  if (targets != targets_) {
    targets_ = std::move(targets);
    route_.emplace(terrain_, targets_);
  }
}

/// By the time that a pour chosen now has landed.
glm::dvec2 Bot::expected_torque(const Game& game) const {
  const glm::dvec2 pivot = game.level().pivot;
  const double drained = (skill_.reaction_steps + kFallSteps) / double{kDrainSteps};
  glm::dvec2 torque =
      game.torque() + game.falling_torque() - drained * game.bed().draining_torque(pivot);
  for (auto pour = pours_.rbegin(); pour != pours_.rend() && pour->start >= game.steps(); ++pour) {
    torque += static_cast<double>(kGramsPerStep * pour->steps) * (pour->aim - pivot);
  }
  return torque;
}

std::optional<Pour> Bot::choose(const Game& game, const tilt::Route& route) const {
  const double lead = seconds_in(skill_.reaction_steps + kFallSteps + kSwingSteps);
  const double drag = drag_on(game);
  const glm::dvec2 torque = expected_torque(game);
  const glm::dvec2 slope = 0.5 * (game.platform().slope + slope_under(torque));
  const glm::dvec2 velocity = game.ball().heading() + lead * acceleration_of(game, slope, drag);
  const glm::dvec2 place =
      place_after(game, route, 0.5 * lead * (game.ball().heading() + velocity));

  glm::dvec2 wanted = route.velocity_at(place, {skill_.top_speed, kGrip, kArrivalSpeed});
  const std::optional<OpenPit> pit = next_open_pit(game, route);
  if (pit) {
    wanted *= std::clamp((pit->distance - kPitWait) / kPitLookAhead, -1.0, 1.0);
  }
  const glm::dvec2 pull = kUrgency * (wanted - velocity) + drag * wanted;
  const glm::dvec2 shortfall =
      torque_for(pull / kGravity) - torque - game.ball_mass() * (place - game.ball().place());
  if (pit && glm::length(shortfall) < kFillingSlack) {
    return Pour{0, kFillingSteps, pit->centre};
  }
  const bool latched = pours_.empty() && game.grains_poured() == 0;
  return latched || glm::length(shortfall) > skill_.patience ? make_up(game, route, shortfall)
                                                             : std::nullopt;
}

std::optional<Pour> Bot::make_up(const Game& game, const tilt::Route& route,
                                 glm::dvec2 shortfall) const {
  const glm::dvec2 ball = game.ball().place();
  const tilt::Segment way{ball, route.ahead(ball, 3.0 * kCellWidth)};
  std::optional<Pour> best;
  double least = glm::length(shortfall) + (game.grains_poured() == 0 ? kTorqueScale : 0.0);
  for (const glm::dvec2 spot : spots_) {
    const glm::dvec2 per_step = double{kGramsPerStep} * (spot - game.level().pivot);
    const double ideal =
        glm::dot(shortfall, per_step) / std::max(glm::dot(per_step, per_step), 1.0);
    const double steps =
        std::clamp(std::round(ideal), 1.0, static_cast<double>(skill_.glance_steps));
    const double cost = glm::distance(shortfall, steps * per_step) + kCostPerStep * steps +
                        (way.distance(spot) < kCellWidth ? kCostInBallsWay : 0.0);
    if (cost < least) {
      least = cost;
      best = {0, static_cast<int>(steps), spot};
    }
  }
  return best;
}

}  // namespace poise::ballast
