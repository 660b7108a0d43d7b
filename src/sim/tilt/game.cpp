#include "sim/tilt/game.hpp"

#include <algorithm>
#include <iterator>

#include "core/hasher.hpp"

namespace poise::tilt {

const Board& square() {
  static const Board board = [] {
    constexpr auto kCells = static_cast<std::size_t>(2.0 * kHalfWidth / kCellWidth);
    std::string map;
    for (std::size_t row = 0; row < kCells; ++row) {
      map.append(2 * kCells, '.').push_back('\n');
    }
    return Board(map, {.floors = ".", .things = ""});
  }();
  return board;
}

double margin(glm::dvec2 place) {
  return kHalfWidth - std::max(std::abs(place.x), std::abs(place.y));
}

Game::Game(std::uint64_t seed, const Settings& settings)
    : seed_(seed), gravity_(settings.get(kGravity)), random_(seed) {
  for (int coin = 0; coin < kCoinsAtStart; ++coin) {
    add_coin();
  }
}

void Game::step(Input input) {
  ++steps_;
  taken_.clear();
  if (lost_) {
    ball_.fall(square(), gravity_ * platform_.down());
    return;
  }
  timer_steps_ += timer_steps_ > 0 || input.tilt != glm::dvec2(0.0) ? 1 : 0;
  platform_.steer(input.tilt);
  ball_.roll(square(), {.pull = gravity_ * platform_.down()});
  lost_ = margin(ball_.place()) < 0.0;
  tend_coins();
}

void Game::tend_coins() {
  const auto touched = [this](const Coin& coin) {
    return glm::distance(coin.place, ball_.place()) < kPickupDistance;
  };
  std::ranges::copy_if(coins_, std::back_inserter(taken_), touched);
  score_ += static_cast<int>(std::erase_if(coins_, touched));

  if (!taken_.empty()) {
    steps_until_coin_ = kStepsPerCoin;
  } else if (coins_.size() < kMostCoins && --steps_until_coin_ == 0) {
    steps_until_coin_ = kStepsPerCoin;
    add_coin();
  }
}

void Game::add_coin() {
  constexpr auto kRange = static_cast<float>(kCoinHalfRange);
  while (true) {  // the ball and four coins shut out at most half of the range
    const float x = random_.uniform(-kRange, kRange);
    const float z = random_.uniform(-kRange, kRange);
    const glm::dvec2 place{x, z};
    const auto crowds = [place](glm::dvec2 other) {
      return glm::distance(place, other) < kCoinClearance;
    };
    if (!crowds(ball_.place()) && std::ranges::none_of(coins_, crowds, &Coin::place)) {
      coins_.push_back({place, steps_});
      return;
    }
  }
}

std::uint64_t Game::hash() const {
  Hasher hasher;
  hasher.add(gravity_, random_.peek(), platform_.slope);
  ball_.add_to(hasher);
  hasher.add(steps_until_coin_, score_, lost_, steps_, timer_steps_);
  for (const Coin& coin : coins_) {
    hasher.add(coin.place, coin.born);
  }
  return hasher.value();
}

}  // namespace poise::tilt
