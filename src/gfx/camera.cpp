#include "gfx/camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

namespace poise::gfx {
namespace {

constexpr glm::vec2 kFlipY{1.0F, -1.0F};
constexpr float kNearest = 0.02F;  // as a share of the distance; there is no farthest
constexpr float kEdgeOn = 0.1F;    // the sine of the shallowest angle at which to pick on a plane

}  // namespace

glm::mat3 Camera::axes() const {
  const glm::vec3 back{std::sin(yaw) * std::cos(pitch), std::sin(pitch),
                       std::cos(yaw) * std::cos(pitch)};
  const glm::vec3 right{std::cos(yaw), 0.0F, -std::sin(yaw)};
  return {right, glm::cross(back, right), back};
}

glm::vec3 Camera::eye() const { return target + distance * axes()[2]; }

glm::vec2 Camera::spread() const {
  return std::tan(0.5F * field_of_view) * glm::vec2(area.width() / area.height(), 1.0F);
}

glm::mat4 Camera::to_clip() const {
  return glm::tweakedInfinitePerspective(field_of_view, area.width() / area.height(),
                                         kNearest * distance) *
         glm::translate(glm::mat4(glm::transpose(axes())), -eye());
}

std::optional<glm::vec2> Camera::to_window(glm::vec3 point) const {
  const glm::vec3 seen = (point - eye()) * axes();
  if (seen.z >= 0.0F) {
    return std::nullopt;
  }
  return area.at(0.5F + 0.5F * kFlipY * glm::vec2(seen) / (-seen.z * spread()));
}

glm::vec3 Camera::point_under(glm::vec2 window_point) const {
  const glm::vec2 across = 2.0F * kFlipY * (window_point - area.centre()) / area.size();
  return target + axes() * glm::vec3(across * spread() * distance, 0.0F);
}

glm::vec3 Camera::point_on_plane(glm::vec2 window_point, glm::vec3 normal) const {
  const Ray ray = ray_through(window_point);
  const float height = glm::dot(ray.origin - target, normal);
  const float descent = -glm::dot(ray.direction, normal) * glm::sign(height);
  return descent > kEdgeOn ? ray.origin + ray.direction * (std::abs(height) / descent)
                           : point_under(window_point);
}

Ray Camera::ray_through(glm::vec2 window_point) const {
  return {eye(), glm::normalize(point_under(window_point) - eye())};
}

float Camera::distance_to_show(std::span<const glm::vec3> points) const {
  const glm::mat3 turn = axes();
  float needed = 0.0F;
  for (const glm::vec3 point : points) {
    const glm::vec3 seen = (point - target) * turn;
    const glm::vec2 room = glm::abs(glm::vec2(seen)) / spread();
    needed = std::max(needed, seen.z + std::max(room.x, room.y));
  }
  return needed;
}

}  // namespace poise::gfx
