#include "modes/tilt/board/overview.hpp"

#include <vector>

#include "sim/tilt/platform.hpp"

namespace poise::tilt {
namespace {

// For each unit of the board's half depth. The near half looks larger, so it aims below the centre.
constexpr glm::vec3 kAim{0.0F, -22.0F / 150.0F, 8.0F / 150.0F};
constexpr float kBreathingRoom = 1.01F;

/// The board's lower corners, and a ball on each, at the extremes of its tilt.
std::vector<glm::vec3> extremes(glm::dvec2 half_size, double steepest) {
  std::vector<glm::vec3> points;
  for (const int tilt_x : {-1, 0, 1}) {
    for (const int tilt_z : {-1, 0, 1}) {
      const Platform platform{at_most(glm::dvec2(tilt_x, tilt_z), 1.0) * steepest};
      const glm::dquat orientation = platform.orientation();
      for (const double x : {-half_size.x, half_size.x}) {
        for (const double z : {-half_size.y, half_size.y}) {
          points.emplace_back(orientation * glm::dvec3(x, -kThickness, z));
          points.emplace_back(orientation * glm::dvec3(x, kBallRadius, z));
        }
      }
    }
  }
  return points;
}

}  // namespace

gfx::Camera camera_over(Rect area, glm::dvec2 half_size, double steepest, float pitch) {
  gfx::Camera camera{
      .area = area, .target = kAim * static_cast<float>(half_size.y), .pitch = pitch};
  camera.distance = kBreathingRoom * camera.distance_to_show(extremes(half_size, steepest));
  return camera;
}

}  // namespace poise::tilt
