#include "sim/sand/history.hpp"

#include <limits>

namespace poise::sand {

History::History(const Level& level, std::size_t budget_bytes)
    : game_(level), budget_bytes_(budget_bytes) {}

void History::step(Input input) {
  if (game_.starts_pour(input)) {
    keep_copy(pours_.emplace_back());
  }
  if (!pours_.empty()) {
    // Aiming alone changes nothing, so waiting is one run however the pointer moves.
    const bool pours = input.pour && game_.grams_left() > 0;
    const Input kept{.x = pours ? input.x : 0.0F, .pour = input.pour};
    std::vector<InputRun>& inputs = pours_.back().inputs;
    if (inputs.empty() || inputs.back().input != kept) {
      inputs.push_back({kept, 0});
    }
    ++inputs.back().steps;
  }
  game_.step(input);
}

void History::undo() {
  if (pours_.empty()) {
    return;
  }
  std::size_t start = pours_.size() - 1;
  while (!pours_[start].before) {
    --start;
  }
  game_ = *pours_[start].before;
  copy_bytes_ -= pours_.back().before ? pours_.back().before->bytes() : 0;
  pours_.pop_back();

  for (std::size_t index = start; index < pours_.size(); ++index) {
    if (index > start) {
      keep_copy(pours_[index]);  // the next undo will want it
    }
    for (const auto& [input, steps] : pours_[index].inputs) {
      for (std::int64_t step = 0; step < steps; ++step) {
        game_.step(input);
      }
    }
  }
}

void History::keep_copy(Pour& pour) {
  pour.before = std::make_unique<const Game>(game_);
  copy_bytes_ += pour.before->bytes();
  while (copy_bytes_ > budget_bytes_ && drop_least_useful_copy()) {
  }
}

/// Drops the copy that leaves the shortest replay for its age, so copies thin out into the past.
bool History::drop_least_useful_copy() {
  Pour* least = nullptr;
  double least_use = std::numeric_limits<double>::max();
  const Pour* older = nullptr;
  Pour* candidate = nullptr;
  for (Pour& newer : pours_) {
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
  std::size_t total = game_.bytes() + copy_bytes_ + pours_.capacity() * sizeof(Pour);
  for (const Pour& pour : pours_) {
    total += pour.inputs.capacity() * sizeof(InputRun);
  }
  return total;
}

}  // namespace poise::sand
