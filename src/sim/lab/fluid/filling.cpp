#include "sim/lab/fluid/filling.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <numbers>

#include "core/random.hpp"

namespace poise::fluid {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr float kBallShare = 0.2F;  // of the water, where the box has room
constexpr float kNudge = 0.005F;    // in spacings

/// Level rows from the origin, whose lengths differ by at most one particle.
void add_block(Particles& particles, glm::vec2 size, int count) {
  const float square_rows = std::sqrt(static_cast<float>(count) * size.y / size.x);
  const int rows = std::clamp(static_cast<int>(std::lround(square_rows)), 1, count);
  const auto middle_of = [](int part, int parts) {
    return (static_cast<float>(part) + 0.5F) / static_cast<float>(parts);
  };
  for (int row = 0; row < rows; ++row) {
    const int columns = count * (row + 1) / rows - count * row / rows;
    for (int column = 0; column < columns; ++column) {
      particles.add_at_rest(size * glm::vec2(middle_of(column, columns), middle_of(row, rows)));
    }
  }
}

/// A sunflower's spiral fills a disc evenly with any count.
void add_ball(Particles& particles, glm::vec2 centre, float area_each, int count) {
  constexpr double kGoldenAngle = 2.0 * std::numbers::pi * (2.0 - std::numbers::phi);
  for (int index = 0; index < count; ++index) {
    const float radius = std::sqrt((static_cast<float>(index) + 0.5F) * area_each / kPi);
    const double angle = kGoldenAngle * index;
    particles.add_at_rest(centre + radius * glm::vec2(std::cos(angle), std::sin(angle)));
  }
}

void add_droplet(Particles& particles, const Filling& filling) {
  const float area_each = filling.area() / static_cast<float>(filling.count);
  const glm::vec2 air{filling.box.x, filling.box.y - filling.area() / filling.box.x};
  const float widest_radius = 0.25F * std::min(air.x, air.y);
  const float ball_area =
      std::min(kBallShare * filling.area(), kPi * widest_radius * widest_radius);
  const auto in_ball = static_cast<int>(ball_area / area_each);
  const int in_pool = filling.count - in_ball;
  add_block(particles, {air.x, static_cast<float>(in_pool) * area_each / air.x}, in_pool);
  add_ball(particles, filling.box - 0.5F * air, area_each, in_ball);
}

}  // namespace

Filling::Filling(const Settings& settings)
    : preset(settings.as<Preset>(kPreset)),
      count(settings.as<int>(kCount)),
      box(settings.get(kBoxWidth), settings.get(kBoxHeight)),
      block(glm::min(glm::vec2(settings.get(kBlockWidth), settings.get(kBlockHeight)), box)) {}

Particles Filling::particles(std::uint64_t seed) const {
  Particles particles;
  if (preset == Preset::droplet) {
    add_droplet(particles, *this);
  } else {
    add_block(particles, block, count);
  }
  Random random(seed);
  const float nudge = kNudge * spacing();
  for (float& x : particles.x) {
    x += random.uniform(-nudge, nudge);
  }
  return particles;
}

}  // namespace poise::fluid
