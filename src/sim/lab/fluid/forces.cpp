#include "sim/lab/fluid/forces.hpp"

#include "sim/lab/in_parallel.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/lab/fluid/forces.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "sim/lab/batch_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace poise::fluid::HWY_NAMESPACE {
namespace {

using namespace lanes::HWY_NAMESPACE;

/// Added to squared distances, in m², so that a particle's direction to itself is 0 and not NaN.
constexpr float kSoftening = 1e-16F;

/// One axis of a view: straight, or reflected in a wall.
struct Mirror {
  float sign = 1.0F;
  float shift = 0.0F;
};

/// Calls `look(mirror)` for the straight view, and for each wall that some lane is within reach of.
template <typename Look>
HWY_INLINE void for_each_mirror(Vector along, float side, float reach, const Look& look) {
  std::array<Mirror, 3> mirrors{};
  std::size_t count = 1;
  if (!hn::AllFalse(Floats(), hn::Lt(along, all(reach)))) {
    mirrors[count++] = {-1.0F, 0.0F};
  }
  if (!hn::AllFalse(Floats(), hn::Gt(along, all(side - reach)))) {
    mirrors[count++] = {-1.0F, 2.0F * side};
  }
  for (const Mirror mirror : std::span(mirrors).first(count)) {
    look(mirror);
  }
}

/// A particle meets its neighbour's image just as its own image meets that neighbour, so the walls
/// need no particles of their own. Calls `look(x, y, sign_x, sign_y)` for the `members` and for
/// each of their images; a sign is -1 where that axis is reflected.
template <typename Look>
HWY_INLINE void for_each_image(const Water& water, NeighbourGrid::Run members, const Look& look) {
  const Vector x = load(water.particles.x, members);
  const Vector y = load(water.particles.y, members);
  const float reach = water.liquid.smoothing.radius;
  for_each_mirror(x, water.box.x, reach, [&](Mirror across) HWY_ATTR {
    for_each_mirror(y, water.box.y, reach, [&](Mirror up) HWY_ATTR {
      look(hn::MulAdd(x, all(across.sign), all(across.shift)),
           hn::MulAdd(y, all(up.sign), all(up.shift)), all(across.sign), all(up.sign));
    });
  });
}

/// Faster than a root and a division. AVX-512's estimate is good to 14 bits, which is plenty for a
/// force; coarser ones get a step of Newton's method.
HWY_INLINE Vector inverse_root(Vector value) {
  const Vector guess = hn::ApproximateReciprocalSqrt(value);
#if HWY_TARGET <= HWY_AVX3
  return guess;
#else
  const Vector error = hn::NegMulAdd(hn::Mul(value, guess), guess, all(1.0F));
  return hn::MulAdd(hn::Mul(guess, all(0.5F)), error, guess);
#endif
}

void pressure_kernel(const Water& water, const NeighbourGrid::Batch& batch, Fields& fields) {
  const Particles& particles = water.particles;
  const Liquid& liquid = water.liquid;
  const float radius_squared = liquid.smoothing.radius * liquid.smoothing.radius;
  for_each_vector(batch, [&](NeighbourGrid::Run members) HWY_ATTR {
    Vector shapes = all(0.0F);
    for_each_image(water, members, [&](Vector x, Vector y, Vector, Vector) HWY_ATTR {
      Vector sum = all(0.0F);
      for (const NeighbourGrid::Run run : water.grid.candidates(batch)) {
        for (std::size_t other = run.begin; other < run.end; ++other) {
          const Vector dx = hn::Sub(x, all(particles.x[other]));
          const Vector dy = hn::Sub(y, all(particles.y[other]));
          const Vector gap =
              hn::Max(hn::NegMulAdd(dx, dx, hn::NegMulAdd(dy, dy, all(radius_squared))), all(0.0F));
          sum =
              hn::Add(sum, hn::Mul(hn::Mul(gap, gap), gap));  // fused, each turn would wait longer
        }
      }
      shapes = hn::Add(shapes, sum);
    });
    const Vector density = hn::Mul(shapes, all(liquid.mass * liquid.smoothing.poly6_scale()));
    const Vector excess = hn::Max(hn::Sub(density, all(kRestDensity)), all(0.0F));
    store(hn::Div(all(liquid.mass), density), fields.volume, members);
    store(hn::Mul(excess, all(liquid.sound_speed * liquid.sound_speed)), fields.pressure, members);
  });
}

// A pair pushes with the sum of its two pressures. Müller takes their mean, which gives half the
// true gradient, so that pressures would read double.
void acceleration_kernel(const Water& water, const NeighbourGrid::Batch& batch, Fields& fields) {
  const Particles& particles = water.particles;
  const Liquid& liquid = water.liquid;
  const float radius = liquid.smoothing.radius;
  const float damping = 2.0F * liquid.impact_damping();  // it joins a sum of two pressures
  const float push_scale = -liquid.gradient_gain * liquid.smoothing.spiky_scale();
  const float drag_scale = -kRestDensity * liquid.viscosity * liquid.smoothing.viscosity_scale();
  for_each_vector(batch, [&](NeighbourGrid::Run members) HWY_ATTR {
    const Vector pressure = load(fields.pressure, members);
    Vector force_x = all(0.0F);  // per volume
    Vector force_y = all(0.0F);
    for_each_image(water, members, [&](Vector x, Vector y, Vector sign_x, Vector sign_y) HWY_ATTR {
      const Vector vx = hn::Mul(sign_x, load(particles.vx, members));
      const Vector vy = hn::Mul(sign_y, load(particles.vy, members));
      Vector push_x = all(0.0F);
      Vector push_y = all(0.0F);
      Vector drag_x = all(0.0F);
      Vector drag_y = all(0.0F);
      for (const NeighbourGrid::Run run : water.grid.candidates(batch)) {
        for (std::size_t other = run.begin; other < run.end; ++other) {
          const Vector dx = hn::Sub(x, all(particles.x[other]));
          const Vector dy = hn::Sub(y, all(particles.y[other]));
          // Behind a floor, water also runs backward in x, so it cannot slip along; likewise in y.
          const Vector dvx = hn::NegMulAdd(sign_y, all(particles.vx[other]), vx);
          const Vector dvy = hn::NegMulAdd(sign_x, all(particles.vy[other]), vy);
          const Vector squared = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, all(kSoftening)));
          const Vector per_distance = inverse_root(squared);
          const Vector gap = hn::Max(hn::NegMulAdd(squared, per_distance, all(radius)), all(0.0F));
          const Vector weight = hn::Mul(gap, all(fields.volume[other]));
          const Vector parting = hn::Mul(hn::MulAdd(dx, dvx, hn::Mul(dy, dvy)), per_distance);
          const Vector pressures = hn::NegMulAdd(hn::Min(parting, all(0.0F)), all(damping),
                                                 hn::Add(pressure, all(fields.pressure[other])));
          const Vector push = hn::Mul(hn::Mul(pressures, per_distance), hn::Mul(weight, gap));
          push_x = hn::MulAdd(push, dx, push_x);
          push_y = hn::MulAdd(push, dy, push_y);
          drag_x = hn::MulAdd(weight, dvx, drag_x);
          drag_y = hn::MulAdd(weight, dvy, drag_y);
        }
      }
      const auto on_image = [&](Vector push, Vector drag) HWY_ATTR {
        return hn::MulAdd(push, all(push_scale), hn::Mul(drag, all(drag_scale)));
      };
      force_x = hn::MulAdd(sign_x, on_image(push_x, drag_x), force_x);
      force_y = hn::MulAdd(sign_y, on_image(push_y, drag_y), force_y);
    });
    const Vector per_density = hn::Mul(load(fields.volume, members), all(1.0F / liquid.mass));
    store(hn::Mul(force_x, per_density), fields.ax, members);
    store(hn::Mul(force_y, per_density), fields.ay, members);
  });
}

}  // namespace
}  // namespace poise::fluid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::fluid {

HWY_EXPORT(pressure_kernel);
HWY_EXPORT(acceleration_kernel);

void find_pressures(const Water& water, Fields& fields) {
  for_each_batch(water.grid, [&](const NeighbourGrid::Batch& batch) {
    HWY_DYNAMIC_DISPATCH(pressure_kernel)(water, batch, fields);
  });
}

void find_accelerations(const Water& water, Fields& fields) {
  for_each_batch(water.grid, [&](const NeighbourGrid::Batch& batch) {
    HWY_DYNAMIC_DISPATCH(acceleration_kernel)(water, batch, fields);
  });
}

}  // namespace poise::fluid
#endif
