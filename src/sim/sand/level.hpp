#pragma once

#include <array>
#include <cstdint>

#include "core/parameter.hpp"
#include "sim/sand/rules.hpp"
#include "sim/sand/torque.hpp"

namespace poise::sand {

inline constexpr std::array kGrainChoices{1, 4, 16, 64, 256};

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

inline constexpr std::array kParameters{&kWeightMass, &kWeightX, &kGramsPerClick, &kGrainsPerGram,
                                        &kLocked,     &kSpoutX,  &kPour};

/// A square of iron that stands on the plank.
struct Weight {
  double mass = 0.0;  // g
  double x = 0.0;     // of its centre, along the beam

  [[nodiscard]] float side() const;
  [[nodiscard]] Torque torque() const {
    return {std::max(0.0, -mass * x), std::max(0.0, mass * x)};
  }
};

struct Level {
  std::uint64_t seed = 0;
  Weight weight;
  int grams_per_click = 1;
  int grains_per_gram = 1;
  bool locked = false;

  [[nodiscard]] int total_grains() const { return kGramsPerLevel * grains_per_gram; }
  [[nodiscard]] int stream_grams_per_step() const;
};

/// In world units.
double grain_width(int grains_per_gram);

/// The Classic level of `seed`, with whatever `settings` choose in place of what it draws.
Level make_level(std::uint64_t seed, const Settings& settings = {});

}  // namespace poise::sand
