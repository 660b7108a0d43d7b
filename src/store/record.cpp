#include "store/record.hpp"

#include <functional>

namespace poise::store {
namespace {

template <typename Value>
void keep_better(std::optional<Value>& best, const std::optional<Value>& result, auto is_better) {
  if (result && (!best || is_better(*result, *best))) {
    best = result;
  }
}

}  // namespace

void Record::merge(const Record& result) {
  std::ranges::transform(stars, result.stars, stars.begin(), std::logical_or());
  keep_better(grams, result.grams, std::less());
  keep_better(steps, result.steps, std::less());
  keep_better(coins, result.coins, std::greater());
  keep_better(score, result.score, std::greater());
  wins += result.wins;
}

}  // namespace poise::store
