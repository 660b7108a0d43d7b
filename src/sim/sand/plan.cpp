#include "sim/sand/plan.hpp"

#include <array>

namespace poise::sand {
namespace {

constexpr int kPatienceSteps = 60 * kStepsPerSecond;
constexpr std::array kAimErrors{0.0F, -0.15F, 0.15F};  // more than a pixel at 1280×720

}  // namespace

Stars stars_for(const std::optional<Result>& result, std::optional<int> par) {
  if (!result) {
    return {};
  }
  return {true, !par || result->grams <= *par, result->spilled_grains == 0};
}

Input PlanPlayer::next_input(const Game& game) {
  if (finished() || !game.settled()) {
    return waiting_;
  }
  Input move = plan_[made_++];
  if (move.pour) {
    waiting_ = {.x = move.x, .scoop = move.scoop};
  }
  move.x = waiting_.x;
  return move;
}

bool settle(Game& game) {
  for (int step = 0; step < kPatienceSteps && !game.settled(); ++step) {
    game.step({});
  }
  return game.settled();
}

bool make_move(Game& game, const Input& move) {
  game.step(move);
  return settle(game);
}

Game play_through(const Level& level, const Plan& plan, float aim_error) {
  Game game(level);
  settle(game);
  for (Input move : plan) {
    move.x += aim_error;
    make_move(game, move);
  }
  return game;
}

bool is_reliable(const Puzzle& puzzle, int scatters) {
  Level level = puzzle.level;
  for (int trial = 0; trial < scatters; ++trial, ++level.seed) {
    const Game game = play_through(level, puzzle.solution, kAimErrors[trial % kAimErrors.size()]);
    if (!stars_for(game.result(), puzzle.par).all()) {
      return false;
    }
  }
  return true;
}

}  // namespace poise::sand
