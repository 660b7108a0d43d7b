#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace poise::nbody {

/// Numbered points, one array for each field.
struct Points {
  std::array<std::vector<float>, 3> position;
  std::vector<int> index;
};

/// Cuts the points from `begin` to `end`, which must be more than a pack, across the longest side
/// of their box. They go to the same places of `to`, in two parts, neither empty. Returns where the
/// second begins.
std::size_t cut_box(const Points& from, std::size_t begin, std::size_t end, Points& to);

}  // namespace poise::nbody
