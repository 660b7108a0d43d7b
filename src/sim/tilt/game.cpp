#include "sim/tilt/game.hpp"

#include <algorithm>

#include "core/hasher.hpp"

namespace poise::tilt {

std::string square_map(Floor floor) {
  constexpr auto kCells = static_cast<std::size_t>(2.0 * kHalfWidth / kCellWidth);
  std::string map;
  for (std::size_t row = 0; row < kCells; ++row) {
    map.append(2 * kCells, static_cast<char>(floor)).push_back('\n');
  }
  return map;
}

const Board& square() {
  static const Board board(square_map(Floor::plain), {.floors = ".", .things = ""});
  return board;
}

double margin(glm::dvec2 place) {
  return kHalfWidth - std::max(std::abs(place.x), std::abs(place.y));
}

Game::Game(std::uint64_t seed, const Settings& settings)
    : seed_(seed), gravity_(settings.get(kGravity)), coins_(Coins::endless(seed)) {}

void Game::step(Input input) {
  ++steps_;
  coins_.begin_step();
  if (lost_) {
    ball_.fall(square(), gravity_ * platform_.down());
    return;
  }
  timer_steps_ += timer_steps_ > 0 || input.tilt != glm::dvec2(0.0) ? 1 : 0;
  platform_.steer(input.tilt);
  ball_.roll(square(), {.pull = gravity_ * platform_.down()});
  lost_ = margin(ball_.place()) < 0.0;
  coins_.tend(ball_.place(), steps_);
}

std::uint64_t Game::hash() const {
  Hasher hasher;
  hasher.add(gravity_, platform_.slope, lost_, steps_, timer_steps_);
  ball_.add_to(hasher);
  coins_.add_to(hasher);
  return hasher.value();
}

}  // namespace poise::tilt
