#include "store/sand_puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/sand/parameters.hpp"
#include "store/sand_beams.hpp"

namespace poise::store {
namespace {

using namespace sand;

constexpr int kMostRoofs = 8;
constexpr int kMostChutes = 12;
constexpr int kMostOfAScoop = 99;
constexpr int kMostMoves = 200;
constexpr Range kAcross{-kBoxHalfWidth, kBoxHalfWidth};
constexpr Range kChutePlaces{-47, 47};
constexpr Range kRoofRoom{-46, 52};
constexpr float kLowestRoof = 10.0F;
constexpr float kRoomBetweenRoofs = 1.0F;  // so that no two make a trough, where sand would stay

constexpr std::array kMaterialNames{traits(kRealMaterials[0]).name, traits(kRealMaterials[1]).name,
                                    traits(kRealMaterials[2]).name};

std::vector<Scoop> read_scoops(const Table& level) {
  std::vector<Scoop> scoops;
  int total = 0;
  for (const Table& table : level.tables("scoops", kMostScoops)) {
    Scoop& scoop = scoops.emplace_back();
    scoop.material = kRealMaterials.at(table.choice("material", kMaterialNames, 0));
    scoop.grams = table.whole("grams", {1, kMostPuzzleGrams});
    scoop.count = table.whole("count", {1, kMostOfAScoop}, 1);
    total += scoop.grams * scoop.count;
    if (total > kMostPuzzleGrams) {
      table.fail(fmt::format("the scoops hold more than {} g in all", kMostPuzzleGrams));
    }
  }
  if (scoops.empty()) {
    level.fail("a level needs scoops, such as scoops = [{ grams = 40, count = 3 }]");
  }
  return scoops;
}

glm::vec2 read_roof_end(const Table& roof, Table::Key key) {
  const std::vector<double> end = roof.numbers(key, kRoofRoom, 2, 2);
  if (end[0] > -kRoofRoom.min || end[1] < kLowestRoof) {
    roof.fail(key, fmt::format("a roof keeps within {} of the middle, and from {} to {} high",
                               -kRoofRoom.min, kLowestRoof, kRoofRoom.max));
  }
  return {end[0], end[1]};
}

std::vector<Roof> read_roofs(const Table& level) {
  std::vector<Roof> roofs;
  for (const Table& table : level.tables("roofs", kMostRoofs)) {
    const glm::vec2 from = read_roof_end(table, "from");
    const glm::vec2 to = read_roof_end(table, "to");
    const Roof roof = from.y > to.y ? Roof{from, to} : Roof{to, from};
    const glm::vec2 size = glm::abs(to - from);
    if (size.x < 1.0F || size.y < Roof::kLeastSlope * size.x) {
      table.fail("a roof must be at least 1 wide and fall by at least a fifth of its width");
    }
    for (const Roof& other : roofs) {
      const Rect one = roof.bounds().inset(-kRoomBetweenRoofs);
      const glm::vec2 shared =
          glm::min(one.max, other.bounds().max) - glm::max(one.min, other.bounds().min);
      const bool gable = roof.ridge == other.ridge;
      if (shared.x > 0.0F && shared.y > 0.0F && !gable) {
        table.fail("roofs must share a ridge, or be at least 1 apart sideways or in height");
      }
    }
    roofs.push_back(roof);
  }
  return roofs;
}

void read_chutes(const Table& table, Level& level) {
  if (table.has("chutes")) {
    for (const double x : table.numbers("chutes", kChutePlaces, 1, kMostChutes)) {
      level.chutes.push_back(static_cast<float>(x));
    }
    std::ranges::sort(level.chutes);
    if (std::ranges::adjacent_find(level.chutes) != level.chutes.end()) {
      table.fail("chutes", "two chutes are in the same place");
    }
  }
  level.chutes_close = table.flag("chutes_close");
  if (level.chutes_close && level.chutes.empty()) {
    table.fail("chutes_close", "chutes_close needs chutes");
  }
}

Plan read_moves(const Table& solution, const Level& level) {
  Plan plan;
  for (const Table& move : solution.tables("moves", kMostMoves)) {
    if (move.has("pivot")) {
      plan.push_back({.pivot = static_cast<float>(move.number("pivot", kAcross))});
    } else {
      const int scoop = move.whole("scoop", {1, static_cast<double>(level.scoops.size())}, 1) - 1;
      plan.push_back(
          {.x = static_cast<float>(move.number("x", kAcross)), .pour = true, .scoop = scoop});
    }
  }
  return plan;
}

}  // namespace

Puzzle read_sand_puzzle(const Table& table) {
  Puzzle puzzle;
  Level& level = puzzle.level;
  level.grains_per_gram = kRealGrainChoices.front();
  level.scoops = read_scoops(table);
  level.aim = table.flag("use_all") ? Level::Aim::balance_with_every_scoop : Level::Aim::balance;
  level.roofs = read_roofs(table);
  read_chutes(table, level);
  read_beams(table, level);
  if (table.has("solution")) {
    const Table solution = table.table("solution");
    puzzle.par = solution.whole("par", {1, kMostPuzzleGrams});
    puzzle.solution = read_moves(solution, level);
  }
  return puzzle;
}

std::string write_solution(const Puzzle& puzzle) {
  std::string text = fmt::format("[solution]\npar = {}\nmoves = [\n", puzzle.par.value_or(0));
  for (const Input& move : puzzle.solution) {
    text += move.pivot
                ? fmt::format("  {{ pivot = {} }},\n", *move.pivot)
                : fmt::format("  {{ scoop = {}, x = {} }},\n", move.scoop + 1, move.x + 0.0F);
  }
  return text + "]\n";
}

}  // namespace poise::store
