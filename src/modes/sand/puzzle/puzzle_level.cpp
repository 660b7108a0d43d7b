#include "modes/sand/puzzle/puzzle_level.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "modes/sand/picture/preview.hpp"
#include "modes/sand/puzzle/puzzle_mode.hpp"
#include "modes/sand/sand_scene.hpp"
#include "modes/sand/status.hpp"
#include "sim/sand/parameters.hpp"
#include "sim/sand/solver.hpp"
#include "store/sand_puzzle.hpp"

namespace poise::sand {
namespace {

class PuzzleLevel final : public poise::Level {
 public:
  explicit PuzzleLevel(const store::Table& table)
      : idea_(table.text("idea", "")), puzzle_(store::read_sand_puzzle(table)) {}

  [[nodiscard]] std::unique_ptr<Scene> make_scene(const SceneOptions& options) const override {
    Puzzle puzzle = tuned(options.seed, options.settings);
    if (options.bot && puzzle.solution.empty()) {
      SearchWatch watch;
      puzzle = sand::solve(puzzle.level, watch).value_or(puzzle);
    }
    return sand::make_scene(options, puzzle,
                            [this](const Settings& settings) { return tuned(0, settings).level; });
  }

  [[nodiscard]] std::unique_ptr<Mode> make_mode(const SceneOptions& options,
                                                const LevelSlot& slot) const override {
    return make_puzzle_mode(options, tuned(options.seed, options.settings), idea_, slot);
  }

  void paint_preview(const ui::Canvas& canvas, Rect area) const override {
    sand::paint_preview(canvas, area, puzzle_.level);
  }

  [[nodiscard]] Verdict check() const override {
    if (puzzle_.solution.empty()) {
      return {Verdict::Kind::no_solution};
    }
    const Game game = play_through(puzzle_.level, puzzle_.solution);
    const std::optional<Result>& result = game.result();
    if (!result) {
      return {Verdict::Kind::failed,
              "the solution ends out of balance by " +
                  percent(std::abs(game.torque(game.worst_beam()).imbalance()))};
    }
    if (!stars_for(result, puzzle_.par).all()) {
      return {Verdict::Kind::failed,
              fmt::format("the solution pours {} g for a par of {} g, and spills {}", result->grams,
                          puzzle_.par.value_or(0), counted(result->spilled_grains, "grain"))};
    }
    if (!is_reliable(puzzle_, kScattersTried)) {
      return {Verdict::Kind::failed, "the solution's stars depend on how the sand scatters"};
    }
    return {Verdict::Kind::passed,
            fmt::format("3 stars, {} g, {} error", result->grams, percent(result->error))};
  }

  [[nodiscard]] std::optional<std::string> solve() const override {
    SearchWatch watch;
    const std::optional<Puzzle> solved = sand::solve(puzzle_.level, watch);
    return solved ? std::optional(store::write_solution(*solved)) : std::nullopt;
  }

 private:
  [[nodiscard]] Puzzle tuned(std::uint64_t seed, const Settings& settings) const {
    Puzzle puzzle = puzzle_;
    puzzle.level.seed = seed;
    puzzle.level.grains_per_gram = settings.as<int>(kRealGrainsPerGram);
    puzzle.level.locked = settings.is_on(kLocked);
    return puzzle;
  }

  std::string idea_;
  Puzzle puzzle_;
};

}  // namespace

std::unique_ptr<poise::Level> read_level(const store::Table& table) {
  return std::make_unique<PuzzleLevel>(table);
}

}  // namespace poise::sand
