#include "sim/ballast/bed.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "sim/material.hpp"
#include "sim/repose.hpp"

namespace poise::ballast {
namespace {

using tilt::Floor;
using tilt::kEightWays;

constexpr auto kRise = static_cast<float>(kGrainHeight / kBinWidth);
constexpr float kEvenGrip =
    0.5F;  // a slope is many grains a bin, so rounding to the nearest will do

/// The steepest fall to each neighbour, in bin widths, on a board with this slope.
std::array<float, kEightWays.size()> steepest_falls(glm::dvec2 slope) {
  std::array<float, kEightWays.size()> falls{};
  std::ranges::transform(kEightWays, falls.begin(), [slope](glm::dvec2 way) {
    const double length = glm::length(way);
    const auto climb = static_cast<float>(-glm::dot(slope, way) / length);
    return static_cast<float>(length) * slope_on(traits(Material::dry).resting_slope, climb);
  });
  return falls;
}

}  // namespace

void Bed::Load::add(int count, glm::ivec2 arm) {
  grains += count;
  moment += count * arm;
}

glm::dvec2 Bed::Load::torque(glm::dvec2 pivot) const {
  return (0.5 * kBinWidth * glm::dvec2(moment) - static_cast<double>(grains) * pivot) /
         double{kGrainsPerGram};
}

void Bed::add(int bin, int count) {
  const Floor floor = (*bins_)[bin].floor;
  if (floor == Floor::none) {
    spilled_ += count;
    departures_.insert(departures_.end(), count, bins_->centre(bin));
    return;
  }
  grains_[bin] += count;
  all_.add(count, bins_->arm(bin));
  sieve_.add(floor == Floor::sieve ? count : 0, bins_->arm(bin));
}

void Bed::land(glm::dvec2 place) {
  const int bin = bins_->at(place);
  add(bin, 1);
  if ((*bins_)[bin].floor == Floor::none) {
    departures_.back() = place;  // which may be far beyond the last bin
  }
}

void Bed::step(glm::dvec2 slope, Random& random) {
  departures_.clear();
  const std::array falls = steepest_falls(slope);
  backward_ = !backward_;  // or piles would lean the way that the bins are visited
  for (int visit = 0; visit < bins_->count(); ++visit) {
    const int bin = backward_ ? bins_->count() - 1 - visit : visit;
    if (grains_[bin] > 0 && (*bins_)[bin].floor == Floor::sieve) {
      drain(bin, random);
    }
    if (grains_[bin] > 0) {
      slide(bin, falls, random);
    }
  }
}

/// One grain in kDrainSteps leaves, rounded up or down by chance.
void Bed::drain(int bin, Random& random) {
  const int leaving = (grains_[bin] + random.whole(0, kDrainSteps - 1)) / kDrainSteps;
  add(bin, -leaving);
  drained_ += leaving;
  departures_.insert(departures_.end(), leaving, bins_->centre(bin));
}

/// Down the way that is steepest beyond the angle of repose. A drop counts as bare floor, so a pile
/// can stand right up to an open edge.
void Bed::slide(int bin, std::span<const float> falls, Random& random) {
  const unsigned walled = top(bin) > Bins::kWallHeight ? 0U : (*bins_)[bin].walled;
  float most = 0.0F;
  int lowest = bin;
  for (unsigned way = 0; way < kEightWays.size(); ++way) {
    const int other = bins_->beside(bin, kEightWays[way]);
    const auto drop = static_cast<float>(top(bin) - 1 - top(other));  // under its top grain
    const float excess = overhang(drop * kRise, kRise, falls[way], kEvenGrip);
    if (((walled >> way) & 1U) == 0 &&
        (excess > most || (excess == most && lowest != bin && random.coin()))) {
      most = excess;
      lowest = other;
    }
  }
  if (lowest != bin) {
    const int count = std::clamp(static_cast<int>(0.5F * most / kRise), 1, grains_[bin]);
    add(bin, -count);
    add(lowest, count);
  }
}

double Bed::mean_near(glm::dvec2 place, int (Bed::*grains_of)(int) const) const {
  int sum = (this->*grains_of)(bins_->at(place));
  for (const glm::ivec2 way : kEightWays) {
    sum += (this->*grains_of)(bins_->at(place + kBinWidth * glm::dvec2(way)));
  }
  return kGrainHeight * sum / (kEightWays.size() + 1.0);
}

double Bed::depth_near(glm::dvec2 place) const { return mean_near(place, &Bed::grains); }

double Bed::height_near(glm::dvec2 place) const { return mean_near(place, &Bed::top); }

double Bed::share_of_pit(glm::dvec2 cell_centre) const {
  constexpr int kBins = kBinsPerCell * kBinsPerCell;
  const int corner = bins_->at(cell_centre - 0.5 * (tilt::kCellWidth - kBinWidth));
  int held = 0;
  for (int index = 0; index < kBins; ++index) {
    const int bin = bins_->beside(corner, {index % kBinsPerCell, index / kBinsPerCell});
    held += std::min(grains_[bin], Bins::kPitGrains);
  }
  return held / double{kBins * Bins::kPitGrains};
}

}  // namespace poise::ballast
