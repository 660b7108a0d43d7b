#pragma once

#include <ostream>

#include "app/request.hpp"

namespace poise {

/// `poise levels`: one JSON object per built-in level.
void list_levels(std::ostream& out);

/// `poise check`: one line per level. Returns the exit status.
int check_levels(const CheckRequest& request, std::ostream& out);

/// `poise solve`. Throws if it finds no solution.
void solve_level(const SolveRequest& request, std::ostream& out);

}  // namespace poise
