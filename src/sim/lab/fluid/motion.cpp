#include "sim/lab/fluid/motion.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <span>

#include "sim/lab/in_parallel.hpp"

namespace poise::fluid {
namespace {

/// How quickly water at the pointer's centre takes on its velocity, in 1/s.
constexpr float kGrip = 30.0F;

/// Pressure holds water off the walls. Spray too thin to have any bounces with this much speed.
constexpr float kWallRestitution = 0.3F;

/// Slower water stops, in m/s, before its speed fades to subnormal numbers, which compute slowly.
constexpr float kStill = 1e-15F;

constexpr std::size_t kParticlesPerTask = 4096;

void accelerate(Particles& particles, const Fields& fields, Substep substep, std::size_t begin,
                std::size_t end) {
  const float limit = substep.speed_limit;
  for (std::size_t index = begin; index < end; ++index) {
    const float vx = particles.vx[index] + (fields.ax[index] + substep.gravity.x) * substep.seconds;
    const float vy = particles.vy[index] + (fields.ay[index] + substep.gravity.y) * substep.seconds;
    const float speed = std::sqrt(vx * vx + vy * vy);
    const float allowed = speed < kStill ? 0.0F : limit / std::max(speed, limit);
    particles.vx[index] = allowed * vx;
    particles.vy[index] = allowed * vy;
  }
}

void drift(std::span<float> places, std::span<float> speeds, float low, float high, float seconds) {
  for (std::size_t index = 0; index < places.size(); ++index) {
    const float speed = speeds[index];
    const float free = places[index] + speed * seconds;
    const float held = std::min(std::max(free, low), high);
    places[index] = held;
    speeds[index] = (free - held) * speed > 0.0F ? -kWallRestitution * speed : speed;
  }
}

}  // namespace

void stir(Particles& particles, const Pointer& pointer, const Substep& substep) {
  const float grip = 1.0F - std::exp(-kGrip * substep.seconds);
  const float radius_squared = pointer.radius * pointer.radius;
  for (std::size_t index = 0; index < particles.size(); ++index) {
    const glm::vec2 offset = particles.position(index) - pointer.position;
    if (const float squared = glm::dot(offset, offset); squared < radius_squared) {
      const float share = grip * (1.0F - squared / radius_squared);
      particles.vx[index] += share * (pointer.velocity.x - particles.vx[index]);
      particles.vy[index] += share * (pointer.velocity.y - particles.vy[index]);
    }
  }
}

void advance(Particles& particles, const Fields& fields, const Substep& substep) {
  in_parallel(particles.size(), kParticlesPerTask, [&](std::size_t begin, std::size_t end) {
    const auto piece = [&](Column& column) { return std::span(&column[begin], end - begin); };
    accelerate(particles, fields, substep, begin, end);
    drift(piece(particles.x), piece(particles.vx), substep.low.x, substep.high.x, substep.seconds);
    drift(piece(particles.y), piece(particles.vy), substep.low.y, substep.high.y, substep.seconds);
  });
}

}  // namespace poise::fluid
