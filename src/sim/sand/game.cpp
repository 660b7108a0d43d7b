#include "sim/sand/game.hpp"

#include <cmath>
#include <utility>

namespace poise::sand {
namespace {

constexpr int kMostPreparedFor = 1000;  // grains a step; a wider stream runs dry in moments

}  // namespace

Game::Game(const Level& level) : level_(level), box_(level), rig_(level, box_), supply_(level) {}

void Game::step(const Input& input) {
  box_.forget_landings();
  if (input.carry && carries(input)) {
    carry(*input.carry);
  }
  rig_.send_pivot_to(notch_asked_for(input).value_or(rig_.pivot_goal()));
  pour(input);
  rig_.swing(level_, box_.floor().bed());
  const bool swung = rig_.stance() != rig_.last_stance();
  if (swung || box_.moving() > 0) {
    box_.step(level_, swung ? rig_.stance().poses(level_) : box_.poses());
    rig_.weigh(level_, box_);
  }
  ++steps_;
  judge();
}

void Game::retune(const Level& level) {
  level_.scoops = level.scoops;
  level_.locked = level.locked;
}

bool Game::starts_move(const Input& input) const {
  return starts_pour(input) || notch_asked_for(input) || carries(input);
}

bool Game::starts_pour(const Input& input) const {
  return input.pour && steps_held_ == 0 && !supply_.empty();
}

/// None if the pivot is already bound for it.
std::optional<double> Game::notch_asked_for(const Input& input) const {
  if (!input.pivot || level_.mount.notches.empty()) {
    return std::nullopt;
  }
  const double notch = nearest_of(level_.mount.notches, double{*input.pivot});
  return notch != rig_.pivot_goal() ? std::optional(notch) : std::nullopt;
}

bool Game::carries(const Input& input) const {
  const std::vector<Weight>& weights = level_.beams.front().weights;
  return input.carry && level_.aim == Level::Aim::none && input.carry->weight >= 0 &&
         std::cmp_less(input.carry->weight, weights.size()) &&
         (input.carry->x || !weights[input.carry->weight].on_shelf);
}

void Game::carry(Carry carry) {
  BeamPlan& plan = level_.beams.front();
  Weight weight = plan.weights[carry.weight];
  const float reach = plan.half_length - 0.5F * weight.side();
  weight.x = std::clamp(carry.x.value_or(0.0F), -reach, reach);
  weight.on_shelf = !carry.x;
  // The last in the list stands on top of any others.
  plan.weights.erase(plan.weights.begin() + carry.weight);
  plan.weights.push_back(weight);
  box_.refurnish(level_);
  rig_.weigh(level_, box_);
}

void Game::pour(const Input& input) {
  const bool click = starts_pour(input);
  const std::int64_t held = std::exchange(steps_held_, input.pour ? steps_held_ + 1 : 0);
  if (!input.pour) {
    return;
  }
  const int index = supply_.scoop_for(input.scoop);
  const Scoop& scoop = level_.scoops[index];
  const float x = supply_.spout_for(input.x);
  int grams = 0;
  if (click) {
    grams = scoop.grams;
    supply_.use(index, x);
    if (const std::vector<double>& path = level_.mount.path; std::cmp_less(clicks_, path.size())) {
      rig_.send_pivot_to(path[clicks_]);
    }
    ++clicks_;
  } else if (scoop.endless() && held >= kStepsBeforeStream) {
    grams = scoop.stream_grams_per_step();
    if (held == kStepsBeforeStream) {
      box_.prepare_for_stream(std::min(level_.grains_in(grams, scoop.material), kMostPreparedFor));
    }
  }
  grams = supply_.take(grams);
  const int grains = level_.grains_in(grams, scoop.material);
  grams_poured_ += grams;
  grains_poured_ += grains;
  box_.release(x, grains, scoop);
}

void Game::judge() {
  if (result_ || grams_poured_ == 0) {
    return;
  }
  ++timer_steps_;
  const bool may_win = level_.aim == Level::Aim::balance ||
                       (level_.aim == Level::Aim::balance_with_every_scoop && supply_.empty());
  if (!may_win || box_.moving() > 0 || !balanced() || rig_.propped()) {
    return;
  }
  // Real sand may yet slide as the beam comes level. Classic's cannot, but its last grain may
  // settle while the beam is still on its way down to the sand that will prop it.
  if (level_.real_sand() ? rig_.calm() : rig_.can_swing_home(level_, box_.floor().bed())) {
    result_ = {.grams = grams_poured_,
               .clicks = clicks_,
               .spilled_grains = box_.floor().bed().grains(),
               .error = std::abs(torque(worst_beam()).imbalance()),
               .steps = timer_steps_};
  }
}

std::size_t Game::worst_beam() const {
  const auto rank = [this](std::size_t beam) {
    return std::pair(std::abs(torque(beam).imbalance()), torque(beam).larger());
  };
  std::size_t worst = 0;
  for (std::size_t beam = 1; beam < level_.beams.size(); ++beam) {
    worst = rank(beam) > rank(worst) ? beam : worst;
  }
  return worst;
}

bool Game::balanced() const { return torque(worst_beam()).balanced(); }

GrainCounts Game::grains() const {
  return {.poured = grains_poured_,
          .moving = box_.moving(),
          .on_beam = box_.on_beams(),
          .spilled = box_.floor().bed().grains()};
}

std::uint64_t Game::hash() const {
  Hasher hasher;
  hasher.add(level_.scoops.front().grams, level_.grains_per_gram, level_.locked);
  hasher.add(steps_, steps_held_, timer_steps_, grams_poured_, clicks_, result_.has_value());
  rig_.hash_into(hasher);
  supply_.hash_into(hasher);
  box_.hash_into(hasher);
  return hasher.value();
}

}  // namespace poise::sand
