#include "modes/lab/orbit.hpp"

#include <algorithm>
#include <cmath>

#include "core/ease.hpp"

namespace poise::lab {
namespace {

constexpr glm::vec2 kTurnPerPoint{-0.006F, 0.006F};  // the scene follows the pointer
constexpr glm::vec2 kKeyTurnRate{1.4F, -1.0F};       // rad/s; the camera follows the keys
constexpr float kZoomPerNotch = 0.85F;
constexpr float kZoomSeconds = 0.08F;

}  // namespace

void Orbit::follow(const Controls& controls, Rect picture, float scale) {
  turning_ = kKeyTurnRate * (controls.arrows + controls.stick);
  turn_ += kTurnPerPoint * controls.swivel / scale;
  if (controls.pointer && picture.contains(*controls.pointer)) {
    wanted_zoom_ *= std::pow(kZoomPerNotch, controls.wheel);
  }
}

void Orbit::advance(const Experiment& experiment, Rect picture, float seconds) {
  if (const std::optional<glm::vec2> range = experiment.pitch_range()) {
    const float home = experiment.home_camera(picture).pitch;
    turn_ += turning_ * seconds;
    turn_.y = std::clamp(turn_.y, range->x - home, range->y - home);
  } else {
    turn_ = {};
  }
  wanted_zoom_ = std::clamp(wanted_zoom_, experiment.zoom_range().x, experiment.zoom_range().y);
  ease(zoom_, wanted_zoom_, seconds, kZoomSeconds);
}

gfx::Camera Orbit::camera(const Experiment& experiment, Rect picture) const {
  gfx::Camera camera = experiment.home_camera(picture);
  camera.yaw += turn_.x;
  camera.pitch += turn_.y;
  camera.distance *= zoom_;
  return camera;
}

}  // namespace poise::lab
