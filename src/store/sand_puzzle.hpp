#pragma once

#include <string>

#include "sim/sand/plan.hpp"
#include "store/table.hpp"

// The keys of a sand level; docs/sand-levels.md describes them.
namespace poise::store {

sand::Puzzle read_sand_puzzle(const Table& table);

/// The `[solution]` table of a solved puzzle.
std::string write_solution(const sand::Puzzle& puzzle);

}  // namespace poise::store
