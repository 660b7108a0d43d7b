#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sim/tilt/course/movers.hpp"

namespace poise::tilt {

inline constexpr int kMostOfAKind = 64;     ///< coins, blocks, gate cells and so on
inline constexpr int kChannels = 3;         ///< kinds of switch, each with its own gates
inline constexpr double kPadRadius = 14.0;  ///< of a switch, a teleporter or a checkpoint

/// The most seconds for bronze, silver and gold.
using Medals = std::array<double, 3>;
inline constexpr std::array kMedalNames{"none", "bronze", "silver", "gold"};

/// How the things on a map move.
struct CourseSettings {
  double gate_seconds = 0.0;  ///< that gates stay open for; 0 is for good
  double block_speed = 70.0;
  double sweeper_cells = 2.0;    ///< from hub to tip
  double sweeper_seconds = 6.0;  ///< for a turn
};

struct Switch {
  glm::dvec2 place;
  int channel;
};

struct Gate {
  Solid solid;
  int channel;
};

/// A board and all that stands on it, as it is before a run starts.
struct Course {
  /// Throws MapError.
  Course(std::string_view map, const CourseSettings& settings);

  Board board;
  glm::dvec2 start;
  glm::dvec2 goal;
  std::vector<glm::dvec2> coins;
  std::vector<glm::dvec2> checkpoints;
  std::vector<Switch> switches;
  std::vector<Gate> gates;
  std::vector<Segment> jumps;  ///< from each teleporter to its twin, pair by pair
  std::vector<Block> blocks;
  std::vector<Sweeper> sweepers;
  int coins_needed;  ///< to open the goal; at first all of them
  std::int64_t gate_steps;
  std::optional<Medals> medals;

  /// 0 for none, up to 3 for gold. Without medal times, every finish earns bronze.
  [[nodiscard]] int medal_for(std::int64_t steps) const;
};

}  // namespace poise::tilt
