#include "sim/sand/history.hpp"

#include <limits>

namespace poise::sand {
namespace {

// Work is counted in steps of one moving grain, each of which takes about 2 ns.
constexpr int kWorkPerSlice = 1'000'000;
constexpr int kWorkOfAStep = 20'000;
constexpr int kWorkOfRest = 10;
constexpr std::size_t kBytesCopiedPerWork = 8;

}  // namespace

History::History(const Level& level, std::size_t budget_bytes)
    : game_(level), budget_bytes_(budget_bytes) {}

void History::step(const Input& input) {
  while (rewinding()) {
    rewind();
  }
  if (game_.starts_move(input)) {
    keep_copy(moves_.emplace_back(), game_);
  }
  if (!moves_.empty()) {
    // Aiming alone changes nothing, so waiting is one run however the pointer moves.
    Input kept = input;
    kept.x = input.pour && !game_.supply().empty() ? input.x : 0.0F;
    std::vector<InputRun>& inputs = moves_.back().inputs;
    if (inputs.empty() || inputs.back().input != kept) {
      inputs.push_back({kept, 0});
    }
    ++inputs.back().steps;
  }
  game_.step(input);
}

void History::undo() {
  if (moves_.empty()) {
    return;
  }
  std::size_t start = moves_.size() - 1;
  while (!moves_[start].before) {
    --start;
  }
  replay_ = Replay{*moves_[start].before, start};
  copy_bytes_ -= moves_.back().before ? moves_.back().before->bytes() : 0;
  moves_.pop_back();
  rewind();
}

void History::rewind() {
  if (!replay_) {
    return;
  }
  auto& [game, move, run, steps] = *replay_;
  for (int work = 0; move < moves_.size();) {
    if (work > kWorkPerSlice) {
      return;
    }
    const std::vector<InputRun>& inputs = moves_[move].inputs;
    game.step(inputs[run].input);
    work += game.at_rest() ? kWorkOfRest : kWorkOfAStep + game.box().moving();
    if (++steps == inputs[run].steps) {
      steps = 0;
      run = (run + 1) % inputs.size();
      if (run == 0 && ++move < moves_.size()) {
        keep_copy(moves_[move], game);  // the next undo will want it
        work += static_cast<int>(game.bytes() / kBytesCopiedPerWork);
      }
    }
  }
  game_ = std::move(game);
  replay_.reset();
}

void History::keep_copy(Move& move, const Game& game) {
  move.before = std::make_unique<const Game>(game);
  copy_bytes_ += move.before->bytes();
  while (copy_bytes_ > budget_bytes_ && drop_least_useful_copy(game.steps())) {
  }
}

/// Drops the copy that leaves the shortest replay for its age, so copies thin out into the past.
bool History::drop_least_useful_copy(std::int64_t now) {
  Move* least = nullptr;
  double least_use = std::numeric_limits<double>::max();
  const Move* older = nullptr;
  Move* candidate = nullptr;
  for (Move& newer : moves_) {
    if (!newer.before) {
      continue;
    }
    if (older != nullptr) {
      const auto gap = static_cast<double>(newer.before->steps() - older->before->steps());
      const double use = gap / static_cast<double>(now - candidate->before->steps());
      if (use < least_use) {
        least_use = use;
        least = candidate;
      }
    }
    older = candidate;
    candidate = &newer;
  }
  if (least == nullptr) {
    return false;
  }
  copy_bytes_ -= least->before->bytes();
  least->before.reset();
  return true;
}

std::size_t History::bytes() const {
  std::size_t total = game_.bytes() + copy_bytes_ + moves_.capacity() * sizeof(Move);
  for (const Move& move : moves_) {
    total += move.inputs.capacity() * sizeof(InputRun);
  }
  return total;
}

}  // namespace poise::sand
