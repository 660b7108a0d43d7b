#pragma once

#include <array>
#include <string_view>

#include "core/parameter.hpp"

namespace poise::boids {

inline constexpr std::array kDimensionChoices{2, 3};

inline constexpr Parameter kCount{.name = "count",
                                  .label = "Boids",
                                  .help = "how many boids fly",
                                  .kind = Parameter::Kind::whole,
                                  .min = 1,
                                  .max = 200'000,
                                  .logarithmic = true,
                                  .initial = 100};
inline constexpr Parameter kPerception{.name = "perception",
                                       .label = "Perception",
                                       .help = "how far a boid sees",
                                       .unit = "m",
                                       .role = Parameter::Role::live,
                                       .min = 0.5,
                                       .max = 200,
                                       .logarithmic = true,
                                       .initial = 20};

/// The weight of one rule, where 1 is the usual strength.
constexpr Parameter weight(std::string_view name, std::string_view label, std::string_view help) {
  return {.name = name,
          .label = label,
          .help = help,
          .role = Parameter::Role::live,
          .max = 5,
          .initial = 1};
}

inline constexpr Parameter kSeparation =
    weight("separation", "Separation", "how hard a boid avoids those too close");
inline constexpr Parameter kAlignment =
    weight("alignment", "Alignment", "how hard a boid matches its neighbours' velocity");
inline constexpr Parameter kCohesion =
    weight("cohesion", "Cohesion", "how hard a boid makes for its neighbours' centre");

inline constexpr Parameter kDimensions{.name = "dimensions",
                                       .label = "Dimensions",
                                       .help = "whether the world is a square or a cube",
                                       .kind = Parameter::Kind::whole,
                                       .min = 2,
                                       .max = 3,
                                       .choices = kDimensionChoices,
                                       .initial = 3};
inline constexpr Parameter kWorldSize{.name = "world_size",
                                      .label = "World size",
                                      .help = "the side of the world, which wraps at its edges",
                                      .unit = "m",
                                      .min = 5,
                                      .max = 20'000,
                                      .logarithmic = true,
                                      .otherwise = "to suit the count"};

inline constexpr std::array kParameters{&kCount,    &kPerception, &kSeparation, &kAlignment,
                                        &kCohesion, &kDimensions, &kWorldSize};

}  // namespace poise::boids
