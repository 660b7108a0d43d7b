#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "core/parameter.hpp"

// The sea as a sum of Gerstner waves on deep water. Metres and seconds, with y up.
namespace poise::ocean {

inline constexpr int kTrains = 8;  // as in the ocean's shaders
inline constexpr double kGravity = 9.8;

inline constexpr Parameter kWind{.name = "wind",
                                 .label = "Wind",
                                 .help = "makes the waves higher and their crests sharper",
                                 .unit = "m/s",
                                 .role = Parameter::Role::live,
                                 .max = 20,
                                 .initial = 11};
inline constexpr std::array kParameters{&kWind};

struct Train {
  double amplitude = 0.0;
  double wavenumber = 0.0;  ///< rad/m
  double steepness = 0.0;   ///< sideways motion as a share of the amplitude
  glm::dvec2 direction{};   ///< in x and z, of length 1
  double first_phase = 0.0;

  /// rad/s
  [[nodiscard]] double frequency() const;
  /// At the origin, from -pi to pi.
  [[nodiscard]] double phase_at(double time) const;
};

/// Where a drop of the surface is, and which way the surface faces there.
struct Drop {
  glm::dvec3 position;
  glm::dvec3 normal;
};

class Sea {
 public:
  Sea(std::uint64_t seed, const Settings& settings);

  void retune(const Settings& settings);
  void step() { ++steps_; }

  [[nodiscard]] const std::array<Train, kTrains>& trains() const { return trains_; }
  /// The drop whose place in a calm is `rest`.
  [[nodiscard]] Drop drop(glm::dvec2 rest, double time) const;
  /// Of the highest third of the waves, crest to trough.
  [[nodiscard]] double significant_height() const;
  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] std::uint64_t hash() const;

 private:
  std::array<Train, kTrains> trains_;
  std::int64_t steps_ = 0;
};

}  // namespace poise::ocean
