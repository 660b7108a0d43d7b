#include "modes/lab/ocean/sea_surface.hpp"

#include <cmath>
#include <vector>

#include "gfx/state.hpp"

namespace poise::ocean {
namespace {

constexpr float kMargin = 5.0F;  // m; more than any wave carries the water sideways
constexpr float kSpareSpread = 1.12F;

// As in ocean.frag. They go on from the shortest train, round the compass by the golden angle.
constexpr int kRipples = 6;
constexpr double kRippleRatio = 1.42;
constexpr double kGoldenAngle = 2.39996;
constexpr float kCalmRippleSlope = 0.008F;
constexpr float kRippleSlopePerTrainSlope = 0.36F;

// A crest breaks where the surface is drawn together by this much, and by more in a strong wind,
// or a gale would be all foam.
constexpr float kFoamFrom = 0.13F;
constexpr float kFoamFromPerSqueeze = 1.75F;

glm::vec4 for_shader(const Train& train, double time) {
  return {train.direction, train.wavenumber, train.phase_at(time)};
}

}  // namespace

SeaSurface::SeaSurface(int rows) : rows_(rows), grid_({{2}}) {
  std::vector<glm::vec2> points;
  std::vector<GLuint> corners;
  const GLuint stride = rows + 1;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= rows; ++column) {
      const auto here = static_cast<GLuint>(points.size());
      points.push_back(glm::vec2(2 * column - rows, row) / static_cast<float>(rows));
      if (row < rows && column < rows) {
        corners.insert(corners.end(),
                       {here, here + 1, here + stride, here + 1, here + stride + 1, here + stride});
      }
    }
  }
  grid_.replace(points);
  grid_.bind();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles_.name());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(corners).size_bytes()),
               corners.data(), GL_STATIC_DRAW);
}

void SeaSurface::draw(const Sea& sea, double time, const gfx::Viewport& viewport) const {
  std::array<glm::vec4, kTrains> waves{};
  std::array<glm::vec2, kTrains> heights{};
  for (int index = 0; index < kTrains; ++index) {
    const Train& train = sea.trains()[index];
    waves[index] = for_shader(train, time);
    heights[index] = {train.amplitude, train.steepness * train.amplitude};
  }
  std::array<glm::vec4, kRipples> ripples{};
  Train ripple = sea.trains().back();
  for (int index = 0; index < kRipples; ++index) {
    ripple.wavenumber *= kRippleRatio;
    ripple.direction = {std::cos(kGoldenAngle * index), std::sin(kGoldenAngle * index)};
    ripples[index] = for_shader(ripple, time);
  }
  const glm::vec2 slope_and_squeeze = heights[0] * waves[0].z;

  const gfx::Camera& camera = viewport.camera();
  const glm::vec3 eye = camera.eye();
  const float lowest_ray = camera.pitch + 0.5F * camera.field_of_view;
  const auto highest_crest = static_cast<float>(sea.significant_height());
  const float nearest = std::max(eye.y - highest_crest, 0.0F) / std::tan(lowest_ray) - kMargin;
  const gfx::Switched opaque(GL_BLEND, false);
  const gfx::Switched culling(GL_CULL_FACE, true);
  viewport.programs()
      .use({"ocean.vert", "ocean.frag", "sky_light.frag", "dither.frag"})
      .set("u_to_clip", camera.to_clip())
      .set("u_eye", eye)
      .set("u_forward", -glm::vec2(std::sin(camera.yaw), std::cos(camera.yaw)))
      .set("u_fan", glm::vec3(nearest, kSpareSpread * camera.spread().x, kMargin))
      .set("u_rows", static_cast<float>(rows_))
      .set("u_toward_sun", kTowardSun)
      .set("u_waves", waves)
      .set("u_heights", heights)
      .set("u_ripples", ripples)
      .set("u_ripple_slope", kCalmRippleSlope + kRippleSlopePerTrainSlope * slope_and_squeeze.x)
      .set("u_foam_from", kFoamFrom + kFoamFromPerSqueeze * slope_and_squeeze.y);
  grid_.bind();
  glDrawElements(GL_TRIANGLES, 6 * rows_ * rows_, GL_UNSIGNED_INT, nullptr);
}

}  // namespace poise::ocean
