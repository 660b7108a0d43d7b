#include "sim/sand/solver.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>
#include <set>

#include "sim/sand/position.hpp"

// A beam search over clicks. Positions are taken in order of the sand that they have used, so the
// first reliable win is the cheapest that the search can see.
namespace poise::sand {
namespace {

constexpr int kSlidesInARow = 2;  // of the pivot: there and back can start an avalanche
constexpr int kMostMoves = 12;
constexpr int kMovesPerRound = 4000;  // tried from the positions that have used equal sand
constexpr int kMostMovesTried = 250'000;
constexpr std::size_t kMostWaiting = 300;   // positions per round, which bounds the memory
constexpr std::size_t kMostWinsTried = 24;  // per round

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
