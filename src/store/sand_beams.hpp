#pragma once

#include "sim/sand/level.hpp"
#include "store/table.hpp"

namespace poise::store {

/// Reads a sand level's `[[beam]]` tables into its beams and its mount, and refuses any that could
/// swing into something.
void read_beams(const Table& table, sand::Level& level);

}  // namespace poise::store
