#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>

#include "core/parameter.hpp"

// A travelling wave, y = A·sin(f·x − speed·t), and a second one that can be added to it.
namespace poise::wave {

inline constexpr int kPoints = 512;
inline constexpr double kHalfLength = 10.0;  // m

inline constexpr Parameter kAmplitude{.name = "amplitude",
                                      .label = "Amplitude",
                                      .help = "A, the height of a crest",
                                      .unit = "m",
                                      .role = Parameter::Role::live,
                                      .min = 0.1,
                                      .max = 3,
                                      .initial = 1.5};

constexpr Parameter frequency(std::string_view name, std::string_view label,
                              std::string_view help) {
  return {.name = name,
          .label = label,
          .help = help,
          .unit = "rad/m",
          .role = Parameter::Role::live,
          .min = 0.5,
          .max = 10,
          .initial = 1};
}

constexpr Parameter speed(std::string_view name, std::string_view label, std::string_view help,
                          double min, double initial) {
  return {.name = name,
          .label = label,
          .help = help,
          .unit = "rad/s",
          .role = Parameter::Role::live,
          .min = min,
          .max = 5,
          .initial = initial};
}

inline constexpr Parameter kFrequency =
    frequency("frequency", "Frequency", "f, the phase along a metre");
inline constexpr Parameter kSpeed =
    speed("speed", "Speed", "the phase that passes in a second", 0, 2);
inline constexpr Parameter kSecond{.name = "second",
                                   .label = "Second wave",
                                   .help = "adds a second wave of the same amplitude",
                                   .kind = Parameter::Kind::toggle,
                                   .role = Parameter::Role::live,
                                   .initial = 0};
inline constexpr Parameter kSecondFrequency =
    frequency("second_frequency", "Its frequency", "the second wave's frequency");
inline constexpr Parameter kSecondSpeed =
    speed("second_speed", "Its speed", "the second wave's speed; below 0 it runs left", -5, -2);

inline constexpr std::array kParameters{&kAmplitude, &kFrequency,       &kSpeed,
                                        &kSecond,    &kSecondFrequency, &kSecondSpeed};

struct Sine {
  double amplitude = 0.0;
  double frequency = 0.0;
  double speed = 0.0;
  double phase =
      0.0;  ///< the sum of speed × time so far, so that changing the speed causes no jump

  /// The height at `x`, `seconds` from now.
  [[nodiscard]] double at(double x, double seconds = 0.0) const;
  [[nodiscard]] double wavelength() const;
  /// Infinite for a wave that stands still.
  [[nodiscard]] double period() const;
};

class Rope {
 public:
  Rope(std::uint64_t /*seed*/, const Settings& settings) { retune(settings); }

  void retune(const Settings& settings);
  void step();

  /// The second's amplitude is 0 while it is off.
  [[nodiscard]] const std::array<Sine, 2>& waves() const { return waves_; }
  [[nodiscard]] double at(double x, double seconds = 0.0) const {
    return waves_[0].at(x, seconds) + waves_[1].at(x, seconds);
  }
  [[nodiscard]] static double x_of(int point) {
    return kHalfLength * (2.0 * point / (kPoints - 1) - 1.0);
  }
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  std::array<Sine, 2> waves_;
  std::int64_t steps_ = 0;
};

}  // namespace poise::wave
