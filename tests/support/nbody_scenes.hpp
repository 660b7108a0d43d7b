#pragma once

#include <initializer_list>

#include "sim/lab/nbody/system.hpp"
#include "support/runs.hpp"

namespace poise::nbody::test {

inline Assignment by(Method method) { return {&kMethod, static_cast<double>(method)}; }

inline Settings settings_for(Preset preset, std::initializer_list<Assignment> choices = {}) {
  return poise::test::with(choices, poise::test::with({{&kPreset, static_cast<double>(preset)}}));
}

inline System system_of(Preset preset, std::initializer_list<Assignment> choices = {}) {
  return {1, settings_for(preset, choices)};
}

using poise::test::run;

inline double energy(const System& system) { return system.kinetic() + system.potential(); }

inline Gravity gravity_of(const System& system) {
  return {system.gravitational_constant(), system.softening()};
}

}  // namespace poise::nbody::test
