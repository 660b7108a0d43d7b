#pragma once

#include <array>

#include "core/parameter.hpp"
#include "core/timestep.hpp"

// The numbers of Tilt. Positions are in the platform's axes: the origin is the middle of its top,
// x is to the player's right, y is up and z is toward the player. Speeds are per second.
namespace poise::tilt {

inline constexpr double kHalfWidth = 150.0;
inline constexpr double kThickness = 12.0;
inline constexpr double kSteepestSlope = 0.3;                  // rad
inline constexpr double kSlopePerStep = kSteepestSlope / 5.0;  // as fast as the platform can turn

inline constexpr double kBallRadius = 13.0;
inline constexpr double kSpeedKeptPerStep = 0.98;
inline constexpr double kTopSpeed = 750.0;  // which only a long run on ice comes near

inline constexpr double kGoalRadius = 20.0;

inline constexpr double kCoinRadius = 11.0;
inline constexpr double kCoinHeight = 17.0;
inline constexpr double kPickupDistance = kBallRadius + kCoinRadius;
inline constexpr double kCoinHalfRange = 108.0;  // leaves room to turn round beyond any coin
inline constexpr double kCoinClearance = 40.0;   // from the ball and other coins, when it appears
inline constexpr int kCoinsAtStart = 3;
inline constexpr int kMostCoins = 5;
inline constexpr int kStepsPerCoin = 2 * kStepsPerSecond;

inline constexpr Parameter kGravity{.name = "gravity",
                                    .help = "how hard a slope pulls the ball",
                                    .role = Parameter::Role::live,
                                    .max = 3000,
                                    .initial = 1100};
inline constexpr Parameter kTiltX{.name = "tilt_x",
                                  .help = "rolls the ball to the right",
                                  .role = Parameter::Role::control,
                                  .min = -1,
                                  .initial = 0};
inline constexpr Parameter kTiltZ{.name = "tilt_z",
                                  .help = "rolls the ball toward the player",
                                  .role = Parameter::Role::control,
                                  .min = -1,
                                  .initial = 0};

inline constexpr std::array kParameters{&kGravity, &kTiltX, &kTiltZ};

}  // namespace poise::tilt
