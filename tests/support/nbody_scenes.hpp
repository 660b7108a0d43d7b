#pragma once

#include <initializer_list>

#include "sim/lab/nbody/system.hpp"

namespace poise::nbody::test {

inline Assignment by(Method method) { return {&kMethod, static_cast<double>(method)}; }

inline Settings settings_for(Preset preset, std::initializer_list<Assignment> choices = {}) {
  Settings settings;
  settings.set({&kPreset, static_cast<double>(preset)});
  for (const Assignment choice : choices) {
    settings.set(choice);
  }
  return settings;
}

inline System system_of(Preset preset, std::initializer_list<Assignment> choices = {}) {
  return {1, settings_for(preset, choices)};
}

inline void run(System& system, int steps) {
  for (int step = 0; step < steps; ++step) {
    system.step();
  }
}

inline double energy(const System& system) { return system.kinetic() + system.potential(); }

inline Gravity gravity_of(const System& system) {
  return {system.gravitational_constant(), system.softening()};
}

}  // namespace poise::nbody::test
