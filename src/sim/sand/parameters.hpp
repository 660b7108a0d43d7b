#pragma once

#include <array>

#include "core/parameter.hpp"
#include "sim/sand/rules.hpp"

namespace poise::sand {

inline constexpr std::array kGrainChoices{1, 4, 16, 64, 256};
/// In any coarser sand, a grain of gravel would weigh more than a gram.
inline constexpr std::array kRealGrainChoices{16, 64, 256};
inline constexpr int kMostScoops = 8;

inline constexpr Parameter kWeightMass{
    .name = "weight_mass", .help = "the iron's mass; 0 for none", .unit = "g", .max = 1000};
inline constexpr Parameter kWeightX{
    .name = "weight_x", .help = "the iron's place along the beam", .min = -30, .max = 30};
inline constexpr Parameter kGramsPerClick{.name = "grams_per_click",
                                          .help = "what one click pours",
                                          .unit = "g",
                                          .kind = Parameter::Kind::whole,
                                          .role = Parameter::Role::live,
                                          .min = 1,
                                          .max = kGramsPerLevel};
inline constexpr Parameter kGrainsPerGram{.name = "grains_per_gram",
                                          .help = "how fine the sand is",
                                          .kind = Parameter::Kind::whole,
                                          .choices = kGrainChoices,
                                          .initial = 1};
inline constexpr Parameter kLocked{.name = "locked",
                                   .help = "holds the beam level",
                                   .kind = Parameter::Kind::toggle,
                                   .role = Parameter::Role::live,
                                   .initial = 0};
inline constexpr Parameter kSpoutX{.name = "x",
                                   .help = "where the sand is poured",
                                   .role = Parameter::Role::control,
                                   .min = -kBoxHalfWidth,
                                   .max = kBoxHalfWidth,
                                   .initial = 0};
inline constexpr Parameter kPour{.name = "pour",
                                 .help = "the button is down",
                                 .kind = Parameter::Kind::toggle,
                                 .role = Parameter::Role::control,
                                 .initial = 0};
inline constexpr Parameter kRealGrainsPerGram{.name = "grains_per_gram",
                                              .help = "how fine the sand is",
                                              .kind = Parameter::Kind::whole,
                                              .choices = kRealGrainChoices,
                                              .initial = kRealGrainChoices.front()};
inline constexpr Parameter kScoop{.name = "scoop",
                                  .help = "which of the level's scoops is in hand",
                                  .kind = Parameter::Kind::whole,
                                  .role = Parameter::Role::control,
                                  .min = 1,
                                  .max = kMostScoops,
                                  .initial = 1};
inline constexpr Parameter kPivot{.name = "pivot",
                                  .help = "moves the pivot to the nearest notch",
                                  .role = Parameter::Role::control,
                                  .min = -kBoxHalfWidth,
                                  .max = kBoxHalfWidth,
                                  .otherwise = "where it is"};

inline constexpr std::array kParameters{&kWeightMass, &kWeightX, &kGramsPerClick, &kGrainsPerGram,
                                        &kLocked,     &kSpoutX,  &kPour};
inline constexpr std::array kPuzzleParameters{
    &kRealGrainsPerGram, &kLocked, &kSpoutX, &kPour, &kScoop, &kPivot};
inline constexpr std::array kSandboxParameters{
    &kWeightMass, &kWeightX, &kRealGrainsPerGram, &kLocked, &kSpoutX, &kPour, &kScoop};

}  // namespace poise::sand
