#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "core/parameter.hpp"
#include "sim/tilt/board/board.hpp"

// The numbers of Ballast. Places are (x, z) on the board, as in Tilt. A torque is written as the
// sum of grams × place from the pivot, so it points to the heavy side.
namespace poise::ballast {

inline constexpr double kGravity = 520.0;
inline constexpr double kFullSlope = 0.2;       // rad
inline constexpr double kTorqueScale = 4000.0;  // g × units; tilts the board by tanh(1) of full

inline constexpr int kGrainsPerGram = 4;
inline constexpr int kGramsPerStep = 2;  // 120 g/s
inline constexpr int kGrainsPerStep = kGramsPerStep * kGrainsPerGram;
inline constexpr int kFallSteps = 18;  // any longer, and a player corrects too late
inline constexpr double kSpoutHeight = 70.0;
inline constexpr float kScatter = 7.0F;  // how far from the aim a grain may land
inline constexpr int kDrainSteps = 120;  // a grain's mean stay on sieve floor

inline constexpr int kBinsPerCell = 4;  // along each side
inline constexpr double kBinWidth = tilt::kCellWidth / kBinsPerCell;
inline constexpr double kGrainHeight = 0.625;  // what one grain adds to its bin
inline constexpr double kFullPitShare = 0.6;   // of a pit cell's volume, to carry the ball

inline constexpr double kDeepSandDrag = 0.06;  // of the ball's speed, each step
inline constexpr double kDeepSand = 10.0;      // deeper slows it no more

inline constexpr double kIronRadius = 12.0;

/// All that a player can do in one step.
struct Input {
  glm::dvec2 aim{};
  bool pour = false;
};

inline constexpr double kFarthestAim = 0.5 * tilt::kMostCellsAcross * tilt::kCellWidth;

inline constexpr Parameter kAimX{.name = "x",
                                 .help = "where sand lands, to the right",
                                 .role = Parameter::Role::control,
                                 .min = -kFarthestAim,
                                 .max = kFarthestAim,
                                 .initial = 0};
inline constexpr Parameter kAimZ{.name = "z",
                                 .help = "where sand lands, toward the player",
                                 .role = Parameter::Role::control,
                                 .min = -kFarthestAim,
                                 .max = kFarthestAim,
                                 .initial = 0};
inline constexpr Parameter kPour{.name = "pour",
                                 .help = "holds the spout open",
                                 .kind = Parameter::Kind::toggle,
                                 .role = Parameter::Role::control,
                                 .initial = 0};

inline constexpr std::array kParameters{&kAimX, &kAimZ, &kPour};

}  // namespace poise::ballast
