#pragma once

#include "sim/tilt/board/text_map.hpp"
#include "store/table.hpp"

namespace poise::store {

/// Returns what `make` builds from the text of the key `map`, and blames a MapError on its line.
auto read_map(const Table& table, const auto& make) {
  try {
    return make(table.text("map"));
  } catch (const tilt::MapError& error) {
    table.fail_in("map", error.row(), error.what());
  }
}

}  // namespace poise::store
