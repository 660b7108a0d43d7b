#include "sim/lab/boids/survey.hpp"

#include "sim/lab/in_parallel.hpp"
#include "sim/lab/simd_targets.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/lab/boids/survey.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sim/lab/boids/batch_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace poise::boids::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

/// One axis of World::offset.
HWY_INLINE Vector shortest_way(Vector from, float to, float size) {
  const Vector direct = hn::Sub(all(to), from);
  return hn::NegMulAdd(hn::Round(hn::Mul(direct, all(1.0F / size))), all(size), direct);
}

/// Three vectors, turned to give one point for each lane.
struct Points {
  std::array<LaneValues, 3> axes;

  glm::vec3 operator[](std::size_t lane) const {
    return {axes[0][lane], axes[1][lane], axes[2][lane]};
  }
};

HWY_INLINE Points points(Vector x, Vector y, Vector z) {
  return {{unpack(x), unpack(y), unpack(z)}};
}

void survey_kernel(const Boids& boids, const NeighbourGrid& grid, const NeighbourGrid::Batch& batch,
                   float world_size, float perception, std::span<Surroundings> surroundings) {
  const float personal_space = kPersonalSpace * perception;
  const NeighbourGrid::Candidates candidates = grid.candidates(batch);
  for_each_vector(batch, [&](NeighbourGrid::Run members) HWY_ATTR {
    const Vector x = load(boids.x, members);
    const Vector y = load(boids.y, members);
    const Vector z = load(boids.z, members);
    Vector count = all(0.0F);
    // NOLINTBEGIN(readability-isolate-declaration): each line is one sum in three axes
    Vector offset_x = count, offset_y = count, offset_z = count;
    Vector velocity_x = count, velocity_y = count, velocity_z = count;
    Vector crowding_x = count, crowding_y = count, crowding_z = count;
    // NOLINTEND(readability-isolate-declaration)

    for (const NeighbourGrid::Run run : candidates) {
      for (std::size_t other = run.begin; other < run.end; ++other) {
        const Vector dx = shortest_way(x, boids.x[other], world_size);
        const Vector dy = shortest_way(y, boids.y[other], world_size);
        const Vector dz = shortest_way(z, boids.z[other], world_size);
        const Vector squared = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, hn::Mul(dz, dz)));
        const Vector seen =
            hn::IfThenElseZero(hn::Lt(squared, all(perception * perception)), all(1.0F));
        const Vector closeness =
            hn::IfThenElseZero(hn::Lt(squared, all(personal_space * personal_space)),
                               hn::Div(all(1.0F), hn::Max(squared, all(kTouching * kTouching))));
        count = hn::Add(count, seen);
        offset_x = hn::MulAdd(seen, dx, offset_x);
        offset_y = hn::MulAdd(seen, dy, offset_y);
        offset_z = hn::MulAdd(seen, dz, offset_z);
        velocity_x = hn::MulAdd(seen, all(boids.vx[other]), velocity_x);
        velocity_y = hn::MulAdd(seen, all(boids.vy[other]), velocity_y);
        velocity_z = hn::MulAdd(seen, all(boids.vz[other]), velocity_z);
        crowding_x = hn::MulAdd(closeness, dx, crowding_x);
        crowding_y = hn::MulAdd(closeness, dy, crowding_y);
        crowding_z = hn::MulAdd(closeness, dz, crowding_z);
      }
    }

    const LaneValues counts = unpack(count);
    const Points offsets = points(offset_x, offset_y, offset_z);
    const Points velocities = points(velocity_x, velocity_y, velocity_z);
    const Points crowding = points(crowding_x, crowding_y, crowding_z);
    for (std::size_t lane = 0; lane < members.size(); ++lane) {
      // Each boid has seen itself, which is cheaper to take back than to test for.
      const std::size_t index = members.begin + lane;
      surroundings[index] = {.neighbours = static_cast<int>(counts[lane]) - 1,
                             .offsets = offsets[lane],
                             .velocities = velocities[lane] - boids.velocity(index),
                             .crowding = crowding[lane]};
    }
  });
}

}  // namespace
}  // namespace poise::boids::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::boids {

HWY_EXPORT(survey_kernel);

void survey(const Boids& boids, const NeighbourGrid& grid, World world, float perception,
            std::span<Surroundings> surroundings) {
  for_each_batch(grid, [&](const NeighbourGrid::Batch& batch) {
    HWY_DYNAMIC_DISPATCH(survey_kernel)(boids, grid, batch, world.size, perception, surroundings);
  });
}

}  // namespace poise::boids
#endif
