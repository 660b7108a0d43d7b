#include "sim/sand/solver.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

// A beam search over clicks. Positions are taken in order of the sand that they have used, so the
// first reliable win is the cheapest that the search can see.
namespace poise::sand {
namespace {

constexpr float kAimStride = 2.0F;    // between the pours first tried across the box
constexpr float kFinestAim = 0.1F;    // about a pixel
constexpr int kRefinements = 2;       // of a pour that nearly levels a beam
constexpr double kAlike = 0.01;       // positions whose imbalances all differ by less are one
constexpr double kCostOfAMove = 0.1;  // as much as an error of 1%
constexpr int kSlidesInARow = 2;      // of the pivot: there and back can start an avalanche
constexpr int kMostMoves = 12;
constexpr int kMovesPerRound = 4000;  // tried from the positions that have used equal sand
constexpr int kMostMovesTried = 250'000;
constexpr std::size_t kMostWaiting = 300;   // positions per round, which bounds the memory
constexpr std::size_t kMostWinsTried = 24;  // per round

struct Position {
  Game game;
  Plan plan;

  [[nodiscard]] bool clean() const { return game.settled() && game.grains().spilled == 0; }

  /// Its moves, and how far it is from a win. The root favours one beam made level over two made
  /// nearly so.
  [[nodiscard]] double cost() const {
    double sum = kCostOfAMove * static_cast<double>(plan.size());
    for (std::size_t beam = 0; beam < game.level().beams.size(); ++beam) {
      sum += std::sqrt(std::abs(game.torque(beam).imbalance()));
    }
    return sum;
  }

  /// What is left to play with, and where the pivot is.
  [[nodiscard]] std::uint64_t means() const {
    Hasher hasher;
    game.supply().hash_into(hasher);
    return hasher.add(game.rig().pivot_goal()).value();
  }

  [[nodiscard]] std::uint64_t likeness() const {
    Hasher hasher;
    for (std::size_t beam = 0; beam < game.level().beams.size(); ++beam) {
      hasher.add(std::round(game.torque(beam).imbalance() / kAlike));
    }
    return hasher.add(means()).value();
  }

  [[nodiscard]] Position after(const Input& move) const {
    Position next = *this;
    make_move(next.game, move);
    next.plan.push_back(move);
    return next;
  }
};

using Positions = std::vector<Position>;

/// A pour between those that led to `low` and `high`, where one levels `beam`.
void add_levelling_pour(const Position& from, const Position& low, const Position& high,
                        std::size_t beam, Positions& found) {
  struct Trial {
    float x;
    double net;
  };
  Trial one{low.plan.back().x, low.game.torque(beam).net()};
  Trial other{high.plan.back().x, high.game.torque(beam).net()};
  Input move = low.plan.back();
  for (int round = 0; round < kRefinements && one.net * other.net < 0.0; ++round) {
    const auto share = static_cast<float>(one.net / (one.net - other.net));
    move.x = std::round((one.x + share * (other.x - one.x)) / kFinestAim) / (1.0F / kFinestAim);
    found.push_back(from.after(move));
    const Trial middle{move.x, found.back().game.torque(beam).net()};
    (middle.net * one.net > 0.0 ? one : other) = middle;
  }
}

/// Where a free spout is tried: wherever a plank or a roof could be beneath it.
std::vector<float> aims_of(const Game& game) {
  const Level& level = game.level();
  if (!level.chutes.empty()) {
    return game.supply().open_chutes();
  }
  std::vector<float> aims;
  const auto strides = static_cast<int>(kBoxHalfWidth / kAimStride);
  for (int stride = 1 - strides; stride < strides; ++stride) {
    const float x = static_cast<float>(stride) * kAimStride;
    bool over = std::ranges::any_of(level.roofs, [x](const Roof& roof) {
      return (x - roof.ridge.x) * (x - roof.eave.x) < 0.0F;
    });
    for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
      const BeamPlan& plan = level.beams[beam];
      over = over ||
             (!plan.bare && std::abs(x - game.box().poses()[beam].origin.x) < plan.half_length);
    }
    if (over) {
      aims.push_back(x);
    }
  }
  return aims;
}

Positions pours_from(const Position& from, const SearchWatch& watch) {
  const Level& level = from.game.level();
  Positions found;
  if (from.game.supply().empty()) {
    return found;
  }
  const std::vector<float> aims = aims_of(from.game);
  for (int scoop = 0; std::cmp_less(scoop, level.scoops.size()); ++scoop) {
    if (from.game.supply().left_of(scoop) == 0) {
      continue;
    }
    Positions row;
    for (const float x : aims) {
      if (watch.cancelled) {
        return {};
      }
      row.push_back(from.after({.x = x, .pour = true, .scoop = scoop}));
    }
    for (std::size_t index = 1; index < row.size() && level.chutes.empty(); ++index) {
      for (std::size_t beam = 0; beam < level.beams.size(); ++beam) {
        add_levelling_pour(from, row[index - 1], row[index], beam, found);
      }
    }
    std::ranges::move(row, std::back_inserter(found));
  }
  return found;
}

Positions slides_from(const Position& from, const SearchWatch& watch) {
  Positions found;
  for (const double notch : from.game.level().mount.notches) {
    if (notch != from.game.rig().pivot_goal() && !watch.cancelled) {
      found.push_back(from.after({.pivot = static_cast<float>(notch)}));
    }
  }
  return found;
}

/// The best few, unlike one another. Each set of means gets its turn, as the position that is
/// nearest to balance now is often not the one that wins.
void keep_promising(Positions& positions, std::size_t most) {
  struct Ranked {
    int turn;
    double cost;
    std::size_t index;

    auto operator<=>(const Ranked&) const = default;
  };
  std::vector<Ranked> by_cost;
  by_cost.reserve(positions.size());
  for (std::size_t index = 0; index < positions.size(); ++index) {
    by_cost.push_back({0, positions[index].cost(), index});
  }
  std::ranges::sort(by_cost, std::less{});
  std::set<std::uint64_t> seen;
  std::map<std::uint64_t, int> turns;
  std::vector<Ranked> ranked;
  for (const auto& [turn, cost, index] : by_cost) {
    if (seen.insert(positions[index].likeness()).second) {
      ranked.push_back({turns[positions[index].means()]++, cost, index});
    }
  }
  std::ranges::sort(ranked, std::less{});
  Positions kept;
  // Half are the very best, and the rest are spread over all that remain.
  const std::size_t best = std::min(most / 2, ranked.size());
  const std::size_t stride = 1 + (ranked.size() - best) / (most - best + 1);
  for (std::size_t rank = 0; rank < ranked.size(); rank += rank < best ? 1 : stride) {
    kept.push_back(std::move(positions[ranked[rank].index]));
  }
  positions = std::move(kept);
}

class Search {
 public:
  Search(const Level& level, SearchWatch& watch) : level_(level), watch_(watch) {
    Position start{Game(level), {}};
    settle(start.game);
    const std::size_t moves = aims_of(start.game).size() * level.scoops.size();
    width_ = std::max<std::size_t>(kMovesPerRound / std::max<std::size_t>(moves, 1), 4);
    rounds_[0].open.push_back(std::move(start));
  }

  std::optional<Puzzle> run() {
    for (; !rounds_.empty() && !watch_.cancelled; rounds_.erase(rounds_.begin())) {
      auto& [grams, round] = *rounds_.begin();
      for (int slide = 0; slide < kSlidesInARow; ++slide) {
        keep_promising(round.open, width_);
        expand(Positions(round.open), slides_from);
      }
      if (std::optional<Puzzle> puzzle = best_reliable(round, grams)) {
        return puzzle;
      }
      keep_promising(round.open, width_);
      expand(round.open, pours_from);
    }
    return std::nullopt;
  }

 private:
  struct Round {
    Positions open;
    std::multimap<double, Plan> wins;  // by cost
  };

  void expand(const Positions& from, Positions (*moves)(const Position&, const SearchWatch&)) {
    if (watch_.moves_tried > kMostMovesTried) {
      return;
    }
    std::vector<Positions> found(from.size());
    tbb::parallel_for(std::size_t{0}, from.size(), [&](std::size_t index) {
      found[index] = moves(from[index], watch_);
      watch_.moves_tried += static_cast<int>(found[index].size());
    });
    for (Positions& positions : found) {
      for (Position& position : positions) {
        add(std::move(position));
      }
    }
  }

  void add(Position position) {
    if (!position.clean()) {
      return;
    }
    Round& round = rounds_[position.game.grams_poured()];
    if (position.game.result()) {
      round.wins.emplace(position.cost(), position.plan);
      if (round.wins.size() > kMostWinsTried) {
        round.wins.erase(std::prev(round.wins.end()));
      }
    } else if (position.plan.size() < kMostMoves) {
      round.open.push_back(std::move(position));
    }
    if (round.open.size() > 2 * kMostWaiting) {
      keep_promising(round.open, kMostWaiting);
    }
  }

  [[nodiscard]] std::optional<Puzzle> best_reliable(const Round& round, int grams) const {
    for (const auto& [cost, plan] : round.wins) {
      if (Puzzle puzzle{level_, grams, plan};
          !watch_.cancelled && is_reliable(puzzle, kScattersTried)) {
        return puzzle;
      }
    }
    return std::nullopt;
  }

  const Level& level_;
  SearchWatch& watch_;
  std::size_t width_;            // positions played on from in each round
  std::map<int, Round> rounds_;  // by grams poured
};

}  // namespace

std::optional<Puzzle> solve(const Level& level, SearchWatch& watch) {
  return Search(level, watch).run();
}

}  // namespace poise::sand
