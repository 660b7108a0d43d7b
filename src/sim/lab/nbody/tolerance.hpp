#pragma once

#include <array>
#include <cstddef>
#include <glm/vec3.hpp>
#include <span>

#include "sim/lab/nbody/pack.hpp"

// The tree's one trade of speed for accuracy. A series of order p that carries the pull of a source
// to a sink errs by about pull × angleᵖ, where the angle is their radii over their softened
// distance. What counts is that error as a share of all the pull on the sink, so light neighbours
// in a dense core may come very close. The numbers are fitted to hold the RMS force error near
// 0.2%.
namespace poise::nbody {

/// A source's radius counts for less than a sink's, since errors average out over its bodies.
inline constexpr float kSourceWeight = 0.15F;

// A sink that is n times as wide as a source meets many like it from the same direction, and their
// errors add up. So a pull counts kAlone + n² times, with n at most kMostAlike.
inline constexpr float kAlone = 8.4F;
inline constexpr float kMostAlike = 6.0F;

// The most that pull × angleᵖ × the sink's sensitivity may be.
inline constexpr float kFullOrderTolerance = 1.06e-2F;
inline constexpr float kLowerOrderTolerance = 6.5e-3F;

/// Of both radii together. At 1 the cells may touch, and the series need not converge.
inline constexpr float kWidestAngle = 0.97F;

/// A rough picture of where the mass is, as a few blurred clumps. Their number is fixed, so the
/// picture is equally rough at any count of bodies.
class MassSketch {
 public:
  /// `leaves` that follow each other must lie near each other.
  MassSketch(std::span<const Cell> leaves, double softening);

  /// Sets each cell's sensitivity, which is inverse to the pull on it.
  void set_sensitivity(CellPack& pack) const;

 private:
  static constexpr std::size_t kClumpCount = 32;

  struct Clump {
    glm::vec3 centre{};
    float mass = 0.0F;
    float blur = 0.0F;  // a squared length
  };

  std::array<Clump, kClumpCount> clumps_;
  float weight_;
};

}  // namespace poise::nbody
