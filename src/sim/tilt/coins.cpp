#include "sim/tilt/coins.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <iterator>

namespace poise::tilt {

Coins::Coins(const std::vector<glm::dvec2>& places) {
  for (const glm::dvec2 place : places) {
    waiting_.push_back({place, 0});
  }
}

Coins Coins::endless(std::uint64_t seed) {
  Coins coins(std::vector<glm::dvec2>{});
  Random& random = coins.random_.emplace(seed);
  for (int coin = 0; coin < kCoinsAtStart; ++coin) {
    coins.add_one(random, {}, 0);
  }
  return coins;
}

void Coins::tend(glm::dvec2 ball, std::int64_t step) {
  const auto touched = [ball](const Coin& coin) {
    return glm::distance(coin.place, ball) < kPickupDistance;
  };
  std::ranges::copy_if(waiting_, std::back_inserter(taken_), touched);
  score_ += static_cast<int>(std::erase_if(waiting_, touched));

  if (!taken_.empty()) {
    steps_until_next_ = kStepsPerCoin;
  } else if (random_ && waiting_.size() < kMostCoins && --steps_until_next_ == 0) {
    steps_until_next_ = kStepsPerCoin;
    add_one(*random_, ball, step);
  }
}

void Coins::add_one(Random& random, glm::dvec2 ball, std::int64_t step) {
  constexpr auto kRange = static_cast<float>(kCoinHalfRange);
  while (true) {  // the ball and four coins shut out at most half of the range
    const float x = random.uniform(-kRange, kRange);
    const float z = random.uniform(-kRange, kRange);
    const glm::dvec2 place{x, z};
    const auto crowds = [place](glm::dvec2 other) {
      return glm::distance(place, other) < kCoinClearance;
    };
    if (!crowds(ball) && std::ranges::none_of(waiting_, crowds, &Coin::place)) {
      waiting_.push_back({place, step});
      return;
    }
  }
}

void Coins::add_to(Hasher& hasher) const {
  hasher.add(random_ ? random_->peek() : 0U, steps_until_next_, score_);
  for (const Coin& coin : waiting_) {
    hasher.add(coin.place, coin.born);
  }
}

}  // namespace poise::tilt
