#include "sim/sand/history.hpp"

#include <limits>

namespace poise::sand {

History::History(const Level& level, std::size_t budget_bytes)
    : game_(level), budget_bytes_(budget_bytes) {}

void History::step(const Input& input) {
  if (game_.starts_move(input)) {
    keep_copy(moves_.emplace_back());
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
  game_ = *moves_[start].before;
  copy_bytes_ -= moves_.back().before ? moves_.back().before->bytes() : 0;
  moves_.pop_back();

  for (std::size_t index = start; index < moves_.size(); ++index) {
    if (index > start) {
      keep_copy(moves_[index]);  // the next undo will want it
    }
    for (const auto& [input, steps] : moves_[index].inputs) {
      for (std::int64_t step = 0; step < steps; ++step) {
        game_.step(input);
      }
    }
  }
}

void History::keep_copy(Move& move) {
  move.before = std::make_unique<const Game>(game_);
  copy_bytes_ += move.before->bytes();
  while (copy_bytes_ > budget_bytes_ && drop_least_useful_copy()) {
  }
}

/// Drops the copy that leaves the shortest replay for its age, so copies thin out into the past.
bool History::drop_least_useful_copy() {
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
      const double use = gap / static_cast<double>(game_.steps() - candidate->before->steps());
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
