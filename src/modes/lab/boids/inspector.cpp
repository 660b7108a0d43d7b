#include "modes/lab/boids/inspector.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "modes/lab/experiment.hpp"
#include "ui/plot.hpp"
#include "ui/widgets.hpp"

namespace poise::boids {
namespace {

constexpr std::size_t kMostLines = 300;
constexpr float kLongestArrow = 130.0F;  // points, for the hardest that a boid can turn
constexpr float kKeyWidth = 180.0F;

}  // namespace

void add_neighbour_lines(gfx::Lines& lines, const Inspection& boid, float scale) {
  const std::size_t stride = boid.neighbours.size() / kMostLines + 1;
  for (std::size_t index = 0; index < boid.neighbours.size(); index += stride) {
    lines.add(boid.position, boid.position + boid.neighbours[index], scale,
              faded(palette::kText, 0.4F));
  }
}

void draw_steering(const ui::Canvas& canvas, const gfx::Camera& camera, const Inspection& boid,
                   float sight) {
  const auto centre = camera.to_window(boid.position);
  if (!centre) {
    return;
  }
  lab::encircle(canvas, camera, boid.position, sight, 1.2F, faded(palette::kText, 0.5F));

  Rect key = camera.area.inset(canvas.scaled(ui::kGap));
  key.cut_top(canvas.scaled(ui::kTagHeight + 0.5F * ui::kGap));  // the readout's
  key =
      key.cut_left(canvas.scaled(kKeyWidth)).cut_top(canvas.scaled(4 * ui::kRowHeight + ui::kGap));
  ui::shade(canvas, key);
  key = key.inset(canvas.scaled(ui::kGap) * glm::vec2(1.0F, 0.5F));
  ui::value_row(canvas, key, "Neighbours", grouped(static_cast<double>(boid.neighbours.size())));
  for (const auto& [name, pull, color] :
       {std::tuple{"Separation", boid.steering.separation, palette::kRed},
        {"Alignment", boid.steering.alignment, palette::kAmber},
        {"Cohesion", boid.steering.cohesion, palette::kGreen}}) {
    const float strength = glm::length(pull);
    ui::value_row(canvas, key, name, grouped(strength) + " m/s²", color);
    if (strength > 0.0F) {
      // By the square root, so that a gentle pull still shows beside a hard one.
      const float length =
          canvas.scaled(kLongestArrow) * std::sqrt(std::min(strength / kMostAcceleration, 1.0F));
      const glm::vec3 seen = pull / strength * camera.axes();
      ui::arrow(canvas, *centre, *centre + length * glm::vec2(seen.x, -seen.y), color);
    }
  }
}

}  // namespace poise::boids
