#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace poise::store {

/// Each is earned by itself. Medals are stars too: bronze is the first, and gold all three.
using Stars = std::array<bool, 3>;

inline int count_of(const Stars& stars) {
  return static_cast<int>(std::ranges::count(stars, true));
}

/// One result, or the best of many. A game fills in the fields that it has.
struct Record {
  Stars stars{};
  std::optional<double> grams{};        ///< the least
  std::optional<std::int64_t> steps{};  ///< the shortest time
  std::optional<int> coins{};           ///< the most
  std::optional<int> score{};           ///< the highest
  int wins = 0;                         ///< these add up

  /// Keeps the better of each field.
  void merge(const Record& result);

  bool operator==(const Record&) const = default;
};

}  // namespace poise::store
