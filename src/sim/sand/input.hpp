#pragma once

#include <optional>

namespace poise::sand {

/// Putting one of the Sandbox's weights on the beam at `x`, or back on its shelf.
struct Carry {
  int weight = 0;
  std::optional<float> x{};

  bool operator==(const Carry&) const = default;
};

/// All that a player can do in one step.
struct Input {
  float x = 0.0F;
  bool pour = false;
  int scoop = 0;
  std::optional<float> pivot{};  ///< sends it to the nearest notch
  std::optional<Carry> carry{};

  bool operator==(const Input&) const = default;
};

}  // namespace poise::sand
