#pragma once

#include <string>

#include "sim/ballast/solver.hpp"
#include "store/table.hpp"

namespace poise::ballast {

Level read_level(const store::Table& table);

/// The keys that hold a solution, as a level file has them.
std::string write_solution(const Solution& solution);

}  // namespace poise::ballast
