#pragma once

// The fixed numbers of Sand Balance. Lengths are in world units, with the origin at the bottom
// centre of the box and y up; speeds are per second.
namespace poise::sand {

inline constexpr float kBoxHalfWidth = 50.0F;
inline constexpr float kBoxHeight = 60.0F;
inline constexpr float kPileCeiling = 55.0F;  // below the spout, so pouring never blocks
inline constexpr float kGravity = 60.0F;
inline constexpr float kWallRestitution = 0.3F;

inline constexpr float kPivotHeight = 18.0F;
inline constexpr float kFulcrumHalfWidth = 5.0F;
inline constexpr float kPlankHalfLength = 36.0F;
inline constexpr float kPlankThickness = 1.2F;  // all of it above the pivot

inline constexpr double kGramWidth = 0.7;  // of a grain that weighs one gram
inline constexpr int kLipHeightInGrams = 9;
inline constexpr float kLipHeight =
    kLipHeightInGrams * static_cast<float>(kGramWidth);  // above the plank
inline constexpr float kLipWidth = 0.8F;
inline constexpr float kBeamHalfLength = kPlankHalfLength + kLipWidth;
inline constexpr float kIronSidePerRootGram = 0.35F;

inline constexpr float kCrateSide = 6.0F;  // of a mystery weight, whose size must tell nothing
inline constexpr float kDividerWidth = 0.8F;
inline constexpr float kPivotSpeed = 24.0F;
inline constexpr float kLowestPivot = 14.0F;
inline constexpr int kMostBeams = 7;

inline constexpr float kPolishRestingSlope = 0.1051F;   // 6°: sand slides on at any steeper tilt
inline constexpr float kPolishSlippingSlope = 0.1405F;  // 8°: a pile starts to slide
inline constexpr float kBankSlope = 0.35F;  // at which sliding sand banks up against what stops it

inline constexpr int kGramsPerLevel = 6000;
inline constexpr int kMostPuzzleGrams = 1500;  // the floor has room for this under any beams
inline constexpr int kStepsBeforeStream = 15;
inline constexpr int kStreamStepsPerClick = 15;  // a stream pours about a click in this many steps

inline constexpr float kSpoutHalfWidth = 1.0F;
inline constexpr float kSpoutBottom = 56.0F;
inline constexpr float kSpoutTop = 58.0F;
inline constexpr float kSpoutSidewaysSpeed = 2.0F;
inline constexpr float kSpoutDownwardSpeed = 5.0F;

inline constexpr float kSpillOutwardSpeed = 6.0F;
inline constexpr float kSpillUpwardSpeed = 2.0F;

inline constexpr double kFullTilt = 0.32;       // rad
inline constexpr double kTorqueScale = 1500.0;  // g × units; tilts the beam by tanh(1) of full
inline constexpr double kWinningError = 0.02;   // of the larger torque

}  // namespace poise::sand
