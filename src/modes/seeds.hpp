#pragma once

#include <cstdint>

#include "core/random.hpp"

namespace poise {

/// A seed that is short enough to read off the screen and type back.
inline std::uint64_t draw_seed(Random& random) { return random.whole(100'000, 999'999); }

}  // namespace poise
