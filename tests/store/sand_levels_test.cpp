#include <gtest/gtest.h>

#include <locale>
#include <set>

#include "core/input_error.hpp"
#include "sim/sand/parameters.hpp"
#include "sim/sand/solver.hpp"
#include "store/level_file.hpp"
#include "store/sand_puzzle.hpp"
#include "support/runs.hpp"
#include "support/sand_division.hpp"

namespace poise::sand::test {
namespace {

Puzzle read(store::LevelFile file) {
  return file.read([](const store::Table& table) {
    std::ignore = table.text("idea", "");
    return store::read_sand_puzzle(table);
  });
}

Puzzle read(const std::string& body) {
  return read(store::LevelFile("a.toml", "format = 1\nmode = 'sand'\ntitle = 'A'\n" + body));
}

std::optional<Puzzle> solved(const Level& level, bool cancelled = false) {
  SearchWatch watch{.cancelled = cancelled};
  return solve(level, watch);
}

std::vector<std::pair<store::BuiltInLevel, Puzzle>> campaign() {
  std::vector<std::pair<store::BuiltInLevel, Puzzle>> levels;
  for (const store::BuiltInLevel& level : store::built_in_levels()) {
    if (level.mode == "sand") {
      levels.emplace_back(level, read(store::LevelFile(level)));
    }
  }
  return levels;
}

TEST(SandCampaign, FortyLevelsInFiveChaptersEarnThreeStarsOnScattersThatTheSolverNeverSaw) {
  std::set<std::string> chapters;
  int count = 0;
  for (auto [level, puzzle] : campaign()) {
    puzzle.level.seed = 1000;
    EXPECT_TRUE(puzzle.par && is_reliable(puzzle, 6)) << level.name;
    chapters.insert(level.chapter);
    ++count;
  }
  EXPECT_EQ(count, 40);
  EXPECT_EQ(chapters.size(), 5U);
}

TEST(SandCampaign, OneDivisionAClickReachesParOnAtMostTen) {
  std::string reached;
  int count = 0;
  for (const auto& [level, puzzle] : campaign()) {
    if (division_reaches_par(puzzle)) {
      reached += level.name + ' ';
      ++count;
    }
  }
  EXPECT_TRUE(reached.starts_with("first-scoop")) << "the strategy should win the plainest level";
  EXPECT_LE(count, 10) << reached;
}

TEST(SandSolver, FindsTheLeastSandOnAnyNumberOfThreadsAndWritesWhatTheReaderReads) {
  // 1,900 is 95 g at 20, which only 35 + 60 make; 80 + 20 is 5% too much.
  const std::string text =
      "scoops = [{grams = 20}, {grams = 35}, {grams = 60}, {grams = 80}]\nchutes = [20]\n"
      "[[beam]]\nswing = 2\nweights = [{mass = 100, x = -19}]\n";
  const auto solution_on = [&](int threads) {
    return poise::test::on_threads(threads, [&] {
      return store::write_solution(solved(read(text).level).value_or(Puzzle{}));
    });
  };
  const Puzzle best = read(text + solution_on(1));
  EXPECT_EQ(best.par, 95);
  EXPECT_TRUE(is_reliable(best, 3));
  EXPECT_FALSE(solved(best.level, true));
  EXPECT_EQ(solution_on(3), solution_on(1));
  EXPECT_FALSE(solved(read("scoops = [{grams = 5}]\n[[beam]]\nmass = 900\npivot = 9").level));
}

TEST(SandLevelFile, ReadsAndWritesTheSameUnderADecimalComma) {
  class Comma : public std::numpunct<char> {
   protected:
    char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global(std::locale(std::locale(), new Comma));
  const Puzzle puzzle =
      read("scoops = [{grams = 9}]\n[[beam]]\n[solution]\npar = 9\nmoves = [{x = 1.5}]");
  const std::string written = store::write_solution(puzzle);
  const double typed = parse_value(kSpoutX, "2.5");
  std::locale::global(before);
  EXPECT_NE(written.find("x = 1.5 }"), std::string::npos) << written;
  EXPECT_EQ(typed, 2.5);
}

TEST(SandLevelFile, NamesTheLineAndTheCauseOfWhatCouldNotBePlayed) {
  const std::string scoops = "scoops = [{grams = 40}]\n";
  const std::string beam = scoops + "[[beam]]\n";
  const std::vector<std::pair<std::string, std::string>> faults{
      {"[[beam]]", "needs scoops"},
      {scoops, "needs a [[beam]]"},
      {"scoops = [{grams = 800, count = 2}]", ":4: the scoops hold more than 1500 g"},
      {"scoops = [{grams = 8, material = 'mud'}]", ":4: material"},
      {scoops + "chutes = [3, 3.0]", ":5: two chutes"},
      {scoops + "chutes_close = true", ":5: chutes_close needs chutes"},
      {scoops + "roofs = [{from = [0, 40], to = [20, 39]}]", ":5: a roof must"},
      {scoops + "roofs = [{from = [0, 45], to = [9, 40]}, {from = [18, 45], to = [9, 40]}]",
       ":5: roofs must"},
      {scoops + "roofs = [{from = [0, 30], to = [20, 20]}]\n[[beam]]",
       ":6: this beam can swing too near roof 1"},
      {beam + "weights = [{mass = 400, x = 35}]", ":6: this is 7.0 wide, so at 35 it overhangs"},
      {beam + "gaps = [{from = 1, to = 9}]\ndividers = [{x = 5}]", ":7: this is 0.8 wide"},
      {beam + "gaps = [{from = 9, to = 1}]", ":6: to"},
      {beam + "notches = [1]\npath = [2]", ":7: a pivot has notches or a path"},
      {beam + "pivot = -30\nswing = 20", ":5: an end of this beam"},
      {beam + "height = 30\n[[beam]]\nparent = 1\nhook = 0\ndrop = 6",
       ":7: this beam can swing too near beam 1"},
      {beam + "[[beam]]\nparent = 2", ":7: parent"},
      {beam + "lenght = 50", ":6: unknown key"},
      {beam + "[solution]\npar = 40\nmoves = [{scoop = 2, x = 0}]", ":8: scoop"},
  };
  for (const auto& [text, cause] : faults) {
    try {
      read(text);
      ADD_FAILURE() << text;
    } catch (const InputError& error) {
      EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
    }
  }
}

}  // namespace
}  // namespace poise::sand::test
