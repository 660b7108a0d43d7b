#include "store/ballast_level.hpp"

#include <fmt/core.h>

#include <cmath>

#include "store/map_key.hpp"

namespace poise::ballast {
namespace {

constexpr store::Range kMass{1, 1000};
constexpr store::Range kGrams{1, 100'000};
constexpr store::Range kAim{-kFarthestAim, kFarthestAim};
constexpr std::array<store::Range, 4> kPourColumns{
    {{0, kLongestRunSteps}, {1, kLongestRunSteps}, kAim, kAim}};
constexpr int kPoursPerLine = 4;

std::vector<Pour> read_pours(const store::Table& table) {
  std::vector<Pour> pours;
  for (const std::vector<double>& row : table.rows("solution", kPourColumns, kMostPours)) {
    const Pour pour{static_cast<int>(row[0]), static_cast<int>(row[1]), {row[2], row[3]}};
    const auto index = static_cast<int>(pours.size());
    if (row[0] != std::floor(row[0]) || row[1] != std::floor(row[1])) {
      table.fail_in("solution", index, "a pour's start and length must be whole numbers of steps");
    }
    if (!pours.empty() && pour.start < pours.back().start + pours.back().steps) {
      table.fail_in("solution", index, "a pour starts before the one before it has ended");
    }
    pours.push_back(pour);
  }
  return pours;
}

}  // namespace

Level read_level(const store::Table& table) {
  Level level = store::read_map(table, Level::drawn_as);
  level.ball_mass = table.number("ball_mass", kMass, level.ball_mass);
  level.iron_mass = table.number("iron_mass", kMass, level.iron_mass);
  if (table.has("sand")) {
    level.ration = table.whole("sand", kGrams);
  }
  if (table.has("par_seconds")) {
    level.par_seconds = table.number("par_seconds", {1, 3600});
  }
  if (table.has("par_grams")) {
    level.par_grams = table.whole("par_grams", kGrams);
  }
  if (table.has("solution")) {
    level.solution = read_pours(table);
  }
  return level;
}

std::string write_solution(const Solution& solution) {
  std::string text = fmt::format("par_seconds = {}\npar_grams = {}\nsolution = [",
                                 solution.par_seconds, solution.par_grams);
  int written = 0;
  for (const auto& [start, steps, aim] : solution.pours) {
    text += fmt::format("{}[{}, {}, {}, {}],", written++ % kPoursPerLine == 0 ? "\n  " : " ", start,
                        steps, aim.x, aim.y);
  }
  return text + "\n]\n";
}

}  // namespace poise::ballast
