#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/parameter.hpp"

namespace poise::nbody {

enum class Preset : std::uint8_t { solar, binary, figure_eight, plummer, galaxies };
inline constexpr std::array<std::string_view, 5> kPresetNames{"solar", "binary", "figure_eight",
                                                              "plummer", "galaxies"};

enum class Method : std::uint8_t { direct, tree };
inline constexpr std::array<std::string_view, 2> kMethodNames{"direct", "tree"};

inline constexpr Parameter kPreset{.name = "preset",
                                   .label = "Preset",
                                   .help = "the bodies to start with",
                                   .kind = Parameter::Kind::whole,
                                   .max = kPresetNames.size() - 1,
                                   .names = kPresetNames,
                                   .initial = 0};
inline constexpr Parameter kCount{.name = "count",
                                  .label = "Bodies",
                                  .help = "how many bodies make up plummer or galaxies",
                                  .kind = Parameter::Kind::whole,
                                  .min = 2,
                                  .max = 200'000,
                                  .logarithmic = true,
                                  .initial = 4000};
inline constexpr Parameter kMethod{.name = "method",
                                   .label = "Method",
                                   .help = "sum every pair, or take distant bodies in groups",
                                   .kind = Parameter::Kind::whole,
                                   .role = Parameter::Role::live,
                                   .max = kMethodNames.size() - 1,
                                   .names = kMethodNames,
                                   .otherwise = "chosen by the count"};
inline constexpr Parameter kDt{.name = "dt",
                               .label = "Time step",
                               .help = "the time that one step covers; in days for solar",
                               .role = Parameter::Role::live,
                               .min = 1e-4,
                               .max = 30,
                               .logarithmic = true,
                               .otherwise = "set by the preset"};
inline constexpr Parameter kSoftening{
    .name = "softening",
    .label = "Softening",
    .help = "the distance within which gravity fades; in AU for solar",
    .role = Parameter::Role::live,
    .max = 1,
    .logarithmic = true,
    .otherwise = "set by the preset"};

inline constexpr std::array kParameters{&kPreset, &kCount, &kMethod, &kDt, &kSoftening};

/// Whether `count` has a say in the preset.
constexpr bool is_crowd(Preset preset) {
  return preset == Preset::plummer || preset == Preset::galaxies;
}

}  // namespace poise::nbody
