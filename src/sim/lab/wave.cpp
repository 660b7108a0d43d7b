#include "sim/lab/wave.hpp"

#include <cmath>
#include <glm/gtc/constants.hpp>

#include "core/hasher.hpp"
#include "core/timestep.hpp"

namespace poise::wave {

double Sine::at(double x, double seconds) const {
  return amplitude * std::sin(frequency * x - phase - speed * seconds);
}

double Sine::wavelength() const { return glm::two_pi<double>() / frequency; }

double Sine::period() const { return glm::two_pi<double>() / std::abs(speed); }

void Rope::retune(const Settings& settings) {
  const double amplitude = settings.get(kAmplitude);
  waves_ = {Sine{amplitude, settings.get(kFrequency), settings.get(kSpeed), waves_[0].phase},
            Sine{settings.is_on(kSecond) ? amplitude : 0.0, settings.get(kSecondFrequency),
                 settings.get(kSecondSpeed), waves_[1].phase}};
}

void Rope::step() {
  ++steps_;
  for (Sine& sine : waves_) {
    sine.phase = std::remainder(sine.phase + sine.speed * kStepSeconds, glm::two_pi<double>());
  }
}

std::uint64_t Rope::hash() const {
  Hasher hasher;
  for (const Sine& sine : waves_) {
    hasher.add(sine.amplitude, sine.frequency, sine.speed, sine.phase);
  }
  return hasher.add(steps_).value();
}

}  // namespace poise::wave
