#include "sim/lab/fluid/forces.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "sim/lab/in_parallel.hpp"
#include "sim/lab/simd_targets.hpp"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/lab/fluid/forces.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// A kernel holds consecutive particles in its lanes, and walks along the diagonals of their bands:
// each turn loads the same number of consecutive partners. It needs no gathers and no sums across
// lanes, and each particle writes only its own result, so threads cannot change it.
HWY_BEFORE_NAMESPACE();
namespace poise::fluid::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, Column::kMargin>;
using Vector = hn::Vec<Floats>;
constexpr auto kWidth = static_cast<int>(hn::MaxLanes(Floats()));

HWY_INLINE Vector all(float value) { return hn::Set(Floats(), value); }

HWY_INLINE Vector load(const Column& column, int first) {
  return hn::LoadU(Floats(), column.begin() + first);
}

HWY_INLINE void store(Vector values, Column& column, int first) {
  hn::StoreU(values, Floats(), column.begin() + first);
}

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
  if (!hn::AllFalse(Floats(), hn::Lt(hn::Abs(along), all(reach)))) {  // but not Column::kNowhere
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
/// need no particles of their own. Calls `look(x, y, sign_x, sign_y)` for the vector of particles
/// that starts at `members`, and for each of their images; a sign is -1 where that axis is
/// reflected.
template <typename Look>
HWY_INLINE void for_each_image(const Water& water, int members, const Look& look) {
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

void pressure_kernel(const Water& water, int begin, int end, std::vector<int>& partners,
                     Fields& fields) {
  const Particles& particles = water.particles;
  const Liquid& liquid = water.liquid;
  const Vector radius_squared = all(liquid.smoothing.radius * liquid.smoothing.radius);
  const auto gap_to = [&](Vector x, Vector y, int other) HWY_ATTR {
    const Vector dx = hn::Sub(x, load(particles.x, other));
    const Vector dy = hn::Sub(y, load(particles.y, other));
    return hn::Max(hn::NegMulAdd(dx, dx, hn::NegMulAdd(dy, dy, radius_squared)), all(0.0F));
  };
  std::size_t listed = 0;
  for (int members = begin; members < end; members += kWidth) {
    const auto bands = water.bands.around(members, std::min(members + kWidth, end));
    std::size_t room = listed + 1;
    for (const Bands::Band band : bands) {
      room += band.end - band.begin;
    }
    partners.resize(std::max(partners.size(), room));
    int* const list = partners.data() + listed + 1;
    int found = 0;

    // An image is never nearer than the particle itself, so it finds no further partners.
    Vector shapes = all(0.0F);
    const auto add_shape = [&](Vector gap) HWY_ATTR {
      shapes =
          hn::Add(shapes, hn::Mul(hn::Mul(gap, gap), gap));  // fused, each turn would wait longer
    };
    for_each_image(water, members, [&](Vector x, Vector y, Vector, Vector) HWY_ATTR {
      if (found > 0) {
        for (const int other : std::span(list, found)) {
          add_shape(gap_to(x, y, other));
        }
        return;
      }
      for (const Bands::Band band : bands) {
        for (int other = members + band.begin; other < members + band.end; ++other) {
          const Vector gap = gap_to(x, y, other);
          add_shape(gap);
          list[found] = other;
          found += hn::AllFalse(Floats(), hn::Gt(gap, all(0.0F))) ? 0 : 1;
        }
      }
    });
    partners[listed] = found;
    listed += 1 + found;

    const Vector density = hn::Mul(shapes, all(liquid.mass * liquid.smoothing.poly6_scale()));
    const Vector excess = hn::Max(hn::Sub(density, all(kRestDensity)), all(0.0F));
    store(hn::Div(all(liquid.mass), density), fields.volume, members);
    store(hn::Mul(excess, all(liquid.sound_speed * liquid.sound_speed)), fields.pressure, members);
  }
}

// A pair pushes with the sum of its two pressures. Müller takes their mean, which gives half the
// true gradient, so that pressures would read double.
void acceleration_kernel(const Water& water, int begin, int end, std::span<const int> partners,
                         Fields& fields) {
  const Particles& particles = water.particles;
  const Liquid& liquid = water.liquid;
  const float radius = liquid.smoothing.radius;
  const float damping = 2.0F * liquid.impact_damping();  // it joins a sum of two pressures
  const float push_scale = -liquid.gradient_gain * liquid.smoothing.spiky_scale();
  const float drag_scale = -kRestDensity * liquid.viscosity * liquid.smoothing.viscosity_scale();
  for (int members = begin; members < end; members += kWidth) {
    const std::span<const int> list = partners.subspan(1, partners.front());
    partners = partners.subspan(1 + list.size());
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
      for (const int other : list) {
        const Vector dx = hn::Sub(x, load(particles.x, other));
        const Vector dy = hn::Sub(y, load(particles.y, other));
        // Behind a floor, water also runs backward in x, so it cannot slip along; likewise in y.
        const Vector dvx = hn::NegMulAdd(sign_y, load(particles.vx, other), vx);
        const Vector dvy = hn::NegMulAdd(sign_x, load(particles.vy, other), vy);
        const Vector squared = hn::MulAdd(dx, dx, hn::MulAdd(dy, dy, all(kSoftening)));
        const Vector per_distance = inverse_root(squared);
        const Vector gap = hn::Max(hn::NegMulAdd(squared, per_distance, all(radius)), all(0.0F));
        const Vector weight = hn::Mul(gap, load(fields.volume, other));
        const Vector parting = hn::Mul(hn::MulAdd(dx, dvx, hn::Mul(dy, dvy)), per_distance);
        const Vector pressures = hn::NegMulAdd(hn::Min(parting, all(0.0F)), all(damping),
                                               hn::Add(pressure, load(fields.pressure, other)));
        const Vector push = hn::Mul(hn::Mul(pressures, per_distance), hn::Mul(weight, gap));
        push_x = hn::MulAdd(push, dx, push_x);
        push_y = hn::MulAdd(push, dy, push_y);
        drag_x = hn::MulAdd(weight, dvx, drag_x);
        drag_y = hn::MulAdd(weight, dvy, drag_y);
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
  }
}

}  // namespace
}  // namespace poise::fluid::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace poise::fluid {

HWY_EXPORT(pressure_kernel);
HWY_EXPORT(acceleration_kernel);

namespace {

/// A whole number of vectors, and some five microseconds of work.
constexpr std::size_t kParticlesPerTask = 32 * Column::kMargin;

std::size_t tasks_for(const Water& water) {
  return (water.particles.size() + kParticlesPerTask - 1) / kParticlesPerTask;
}

/// Calls `work(task, begin, end)` for each task's particles, on all threads.
void for_each_task(const Water& water, const auto& work) {
  constexpr std::size_t kTasksWorthAThread = 3;
  const auto first_of = [&](std::size_t task) {
    return static_cast<int>(std::min(task * kParticlesPerTask, water.particles.size()));
  };
  in_parallel(tasks_for(water), kTasksWorthAThread, [&](std::size_t begin, std::size_t end) {
    for (std::size_t task = begin; task < end; ++task) {
      work(task, first_of(task), first_of(task + 1));
    }
  });
}

}  // namespace

void find_pressures(const Water& water, Partners& partners, Fields& fields) {
  partners.resize(tasks_for(water));
  for_each_task(water, [&](std::size_t task, int begin, int end) {
    HWY_DYNAMIC_DISPATCH(pressure_kernel)(water, begin, end, partners[task], fields);
  });
}

void find_accelerations(const Water& water, const Partners& partners, Fields& fields) {
  for_each_task(water, [&](std::size_t task, int begin, int end) {
    HWY_DYNAMIC_DISPATCH(acceleration_kernel)(water, begin, end, partners[task], fields);
  });
}

}  // namespace poise::fluid
#endif
