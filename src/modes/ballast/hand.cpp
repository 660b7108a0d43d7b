#include "modes/ballast/hand.hpp"

#include <algorithm>
#include <glm/matrix.hpp>
#include <utility>

#include "core/at_most.hpp"

namespace poise::ballast {
namespace {

// Units per step. Keys start gently, so that a tap is a nudge.
constexpr double kSlowestSteering = 2.5;
constexpr double kFastestSteering = 9.0;
constexpr double kSteeringGain = 0.6;                       // each step
constexpr double kSteeringMargin = 0.9 * tilt::kCellWidth;  // keeps the stream inside an outer rail

glm::dvec2 place_under(glm::vec2 pointer, const gfx::Camera& camera,
                       const glm::mat4& board_to_world) {
  const gfx::Ray ray = camera.ray_through(pointer);
  const glm::mat4 to_board = glm::inverse(board_to_world);
  const glm::vec3 origin = to_board * glm::vec4(ray.origin, 1.0F);
  const glm::vec3 way = to_board * glm::vec4(ray.direction, 0.0F);
  const glm::vec3 hit = origin - way * (origin.y / way.y);  // the camera never sees the horizon
  return glm::clamp(glm::dvec2(hit.x, hit.z), -kFarthestAim, kFarthestAim);
}

}  // namespace

void Hand::follow(const Controls& controls, const gfx::Camera& camera,
                  const glm::mat4& board_to_world) {
  drag_.follow(controls, camera.area);
  steering_ =
      at_most(glm::dvec2(controls.arrows + controls.stick), 1.0) * double{controls.sensitivity};
  const bool pressed = drag_.began() || (controls.action && !action_);
  action_ = controls.action;
  if (pressed) {
    click_steps_left_ = kClickSteps;
    stuck_open_ = false;
  }

  const bool dragging = drag_.held() || drag_.began();
  const bool over_board = controls.pointer && camera.area.contains(*controls.pointer);
  const bool moved = controls.pointer != std::exchange(last_pointer_, controls.pointer);
  pointing_ = dragging || (over_board && steering_ == glm::dvec2(0.0) && (pointing_ || moved));
  if (pointing_) {
    const glm::vec2 pointer = dragging ? drag_.now() : controls.pointer.value_or(drag_.now());
    aim_ =
        place_under(glm::clamp(pointer, camera.area.min, camera.area.max), camera, board_to_world);
  }
}

void Hand::let_go() { *this = Hand({aim_}); }

Input Hand::next_input(glm::dvec2 half_size) {
  steps_steered_ = steering_ == glm::dvec2(0.0) ? 0 : steps_steered_ + 1;
  if (steps_steered_ > 0 && !pointing_) {
    const double speed =
        std::min(kSlowestSteering + kSteeringGain * steps_steered_, kFastestSteering);
    const glm::dvec2 reach = glm::max(half_size - kSteeringMargin, 0.0);
    aim_ = glm::clamp(aim_ + speed * steering_, -reach, reach);
  }
  const bool clicking = click_steps_left_ > 0;
  click_steps_left_ -= clicking ? 1 : 0;
  return {aim_, clicking || drag_.held() || action_ || stuck_open_};
}

}  // namespace poise::ballast
