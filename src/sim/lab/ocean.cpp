#include "sim/lab/ocean.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "core/hasher.hpp"
#include "core/random.hpp"

namespace poise::ocean {
namespace {

constexpr double kLongestWavelength = 44.0;
constexpr double kWavelengthRatio = 0.66;  // of each train to the last; no two keep step
constexpr double kWindBearing = 1.1;       // rad from x toward z
constexpr std::array<double, kTrains> kOffWind{0.0, 0.5, -0.42, 0.2, -0.85, 0.95, -0.25, 0.6};

// In the strongest wind. The surface folds over only where the trains' steepness × amplitude ×
// wavenumber add up to more than 1.
constexpr double kMostSlope = 0.12;  // amplitude × wavenumber
constexpr double kMostSteepness = 1.0;
static_assert(kTrains * kMostSlope * kMostSteepness < 1.0);

}  // namespace

double Train::frequency() const { return std::sqrt(kGravity * wavenumber); }

double Train::phase_at(double time) const {
  return std::remainder(first_phase - frequency() * time, glm::two_pi<double>());
}

Sea::Sea(std::uint64_t seed, const Settings& settings) {
  Random random(seed);
  for (int index = 0; index < kTrains; ++index) {
    const double bearing = kWindBearing + kOffWind[index];
    trains_[index] = {.wavenumber = glm::two_pi<double>() /
                                    (kLongestWavelength * std::pow(kWavelengthRatio, index)),
                      .direction = {std::cos(bearing), std::sin(bearing)},
                      .first_phase = random.uniform(0.0F, glm::two_pi<float>())};
  }
  retune(settings);
}

void Sea::retune(const Settings& settings) {
  const double strength = settings.get(kWind) / kWind.max;
  for (Train& train : trains_) {
    train.amplitude = strength * kMostSlope / train.wavenumber;
    train.steepness = std::sqrt(strength) * kMostSteepness;
  }
}

Drop Sea::drop(glm::dvec2 rest, double time) const {
  glm::dvec3 position{rest.x, 0.0, rest.y};
  glm::dvec3 along_x{1.0, 0.0, 0.0};
  glm::dvec3 along_z{0.0, 0.0, 1.0};
  for (const Train& train : trains_) {
    const double phase = train.wavenumber * glm::dot(train.direction, rest) + train.phase_at(time);
    const glm::dvec3 ahead =
        train.steepness * train.amplitude * glm::dvec3(train.direction.x, 0.0, train.direction.y);
    const glm::dvec3 up{0.0, train.amplitude, 0.0};
    position += ahead * std::cos(phase) + up * std::sin(phase);
    const glm::dvec3 change = train.wavenumber * (up * std::cos(phase) - ahead * std::sin(phase));
    along_x += train.direction.x * change;
    along_z += train.direction.y * change;
  }
  return {position, glm::normalize(glm::cross(along_z, along_x))};
}

double Sea::significant_height() const {
  double variance = 0.0;
  for (const Train& train : trains_) {
    variance += 0.5 * train.amplitude * train.amplitude;
  }
  return 4.0 * std::sqrt(variance);
}

std::uint64_t Sea::hash() const {
  Hasher hasher;
  for (const Train& train : trains_) {
    hasher.add(train.amplitude, train.steepness, train.first_phase);
  }
  return hasher.add(steps_).value();
}

}  // namespace poise::ocean
