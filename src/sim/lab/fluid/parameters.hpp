#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/parameter.hpp"

namespace poise::fluid {

enum class Preset : std::uint8_t { dam_break, droplet };
inline constexpr std::array<std::string_view, 2> kPresetNames{"dam_break", "droplet"};

inline constexpr Parameter kPreset{.name = "preset",
                                   .label = "Preset",
                                   .help = "a block that collapses, or a ball that falls in a pool",
                                   .kind = Parameter::Kind::whole,
                                   .max = kPresetNames.size() - 1,
                                   .names = kPresetNames,
                                   .initial = 0};
inline constexpr Parameter kCount{.name = "count",
                                  .label = "Particles",
                                  .help = "how many particles share the water",
                                  .kind = Parameter::Kind::whole,
                                  .min = 1,
                                  .max = 100'000,
                                  .logarithmic = true,
                                  .initial = 200};
inline constexpr Parameter kGravity{.name = "gravity",
                                    .label = "Gravity",
                                    .help = "the acceleration of free fall",
                                    .unit = "m/s²",
                                    .role = Parameter::Role::live,
                                    .max = 30,
                                    .initial = 9.8};
inline constexpr Parameter kViscosity{.name = "viscosity",
                                      .label = "Viscosity",
                                      .help = "how thick the liquid is",
                                      .unit = "m²/s",
                                      .role = Parameter::Role::live,
                                      .max = 1,
                                      .logarithmic = true,
                                      .initial = 0.005};
inline constexpr Parameter kTilt{.name = "tilt",
                                 .label = "Tilt",
                                 .help = "turns the box counter-clockwise, so water runs left",
                                 .unit = "degrees",
                                 .role = Parameter::Role::live,
                                 .min = -180,
                                 .max = 180,
                                 .initial = 0};

constexpr Parameter side(std::string_view name, std::string_view label, std::string_view help,
                         double least, double initial) {
  return {.name = name,
          .label = label,
          .help = help,
          .unit = "m",
          .min = least,
          .max = 20,
          .initial = initial};
}

inline constexpr Parameter kBoxWidth = side("box_width", "Box width", "the box's width", 0.5, 4);
inline constexpr Parameter kBoxHeight =
    side("box_height", "Box height", "the box's height", 0.5, 4);
inline constexpr Parameter kBlockWidth =
    side("block_width", "Block width", "the water's width at first, cut to fit the box", 0.2, 1.6);
inline constexpr Parameter kBlockHeight =
    side("block_height", "Block height", "the water's height at first, cut to fit the box", 0.2, 2);

inline constexpr std::array kParameters{&kPreset,   &kCount,     &kGravity,    &kViscosity,  &kTilt,
                                        &kBoxWidth, &kBoxHeight, &kBlockWidth, &kBlockHeight};

}  // namespace poise::fluid
