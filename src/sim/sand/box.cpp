#include "sim/sand/box.hpp"

#include <cmath>
#include <utility>

#include "core/timestep.hpp"
#include "sim/sand/junction.hpp"
#include "sim/sand/kernels.hpp"
#include "sim/sand/solids.hpp"

namespace poise::sand {
namespace {

constexpr float kSkin = 0.01F;  // a deflected grain is put this far out, well beyond rounding

glm::vec2 last_position(const FallingGrains& grains, int index) {
  return grains.position(index) - grains.velocity(index) * kStepSecondsF;
}

bool covers(const Bed& bed, glm::vec2 point) {
  return point.y <= bed.summit(bed.grid().column_under(point.x)).y;
}

}  // namespace

Box::Box(const Level& level)
    : random_(level.seed),
      tray_(make_tray(level.grains_per_gram, level.weight)),
      floor_(make_floor(level.grains_per_gram)) {
  fit_beds_to_pose();
}

void Box::release(float x, int count) {
  const float wall = kBoxHalfWidth - 0.5F * grain_width();
  for (int grain = 0; grain < count; ++grain) {
    const float offset = random_.uniform(-kSpoutHalfWidth, kSpoutHalfWidth);
    const float y = random_.uniform(kSpoutBottom, kSpoutTop);
    const float vx = random_.uniform(-kSpoutSidewaysSpeed, kSpoutSidewaysSpeed);
    const float vy = random_.uniform(-kSpoutDownwardSpeed, 0.0F);
    const auto shade = static_cast<std::uint8_t>(random_.bits());
    falling_.add({std::clamp(x + offset, -wall, wall), y}, {vx, vy}, shade);
  }
}

void Box::prepare_for_stream(int grains_per_step) {
  // In steps' worth of the stream.
  constexpr int kInTheAir = 140;  // from the spout to the beam, and on over the lip
  constexpr int kRolling = 200;   // across half the beam
  constexpr int kLandingAtOnce = 24;
  falling_.reserve(kInTheAir * grains_per_step);
  touching_.reserve(static_cast<std::size_t>(kLandingAtOnce) * grains_per_step);
  tray_.reserve(kRolling * grains_per_step, kLandingAtOnce * grains_per_step);
  floor_.reserve(kRolling * grains_per_step, kLandingAtOnce * grains_per_step);
}

void Box::step(Pose pose) {
  const Pose last_pose = std::exchange(pose_, pose);
  if (pose != last_pose) {
    fit_beds_to_pose();
  }
  if (moving() == 0) {
    return;
  }
  join_beds(tray_.bed(), floor_.bed(), pose_);
  ends_ = {-tray_reach(tray_.bed(), -1), tray_reach(tray_.bed(), 1)};
  fall(falling_, {tray_.bed(), floor_.bed(), pose_, ends_}, touching_);
  for (; !touching_.empty(); touching_.pop_back()) {
    if (lands(touching_.back(), last_pose)) {
      falling_.remove(touching_.back());
    }
  }
  roll_piles();
}

void Box::fit_beds_to_pose() {
  limit_tray(tray_.bed(), pose_);
  limit_floor(floor_.bed(), pose_);
  tray_.shed_overflow(random_);
}

void Box::roll_piles() {
  for (const auto& [point, shade] : tray_.roll(random_)) {
    const float outward = std::copysign(1.0F, point.x);
    const glm::vec2 brink{just_beyond_end(point.x), point.y + 0.5F * grain_width()};
    falling_.add(pose_.to_world(brink), {outward * kSpillOutwardSpeed, kSpillUpwardSpeed}, shade);
  }
  for (const auto& [point, shade] : floor_.roll(random_)) {
    const glm::vec2 on_beam = pose_.to_beam(point);
    tray_.land(on_beam, on_beam, shade, random_);
  }
}

float Box::just_beyond_end(float along) const {
  return along < 0.0F ? ends_.x - kSkin : ends_.y + kSkin;
}

bool Box::lands(int index, Pose last_pose) {
  if (lands_on_beam(index, last_pose)) {
    return true;
  }
  if (!covers(floor_.bed(), falling_.position(index))) {
    return false;
  }
  floor_.land(last_position(falling_, index), falling_.position(index), falling_.shade[index],
              random_);
  return true;
}

/// A grain that meets the beam from below or from beyond its end is turned away instead.
bool Box::lands_on_beam(int index, Pose last_pose) {
  glm::vec2 to = pose_.to_beam(falling_.position(index));
  if (beyond_ends(to.x) || to.y <= -kPlankCatchDepth || !covers(tray_.bed(), to)) {
    return false;
  }
  const glm::vec2 from = last_pose.to_beam(last_position(falling_, index));
  const bool from_beside =
      beyond_ends(from.x) && covers(tray_.bed(), {std::clamp(from.x, ends_.x, ends_.y), from.y});
  if (from.y >= 0.0F && !from_beside) {
    tray_.land(from, to, falling_.shade[index], random_);
    return true;
  }
  if (to.y < 0.0F) {
    return false;  // passing beneath
  }
  glm::vec2 velocity = pose_.turn_back(falling_.velocity(index));
  if (from_beside) {
    to.x = just_beyond_end(to.x);
    velocity.x = std::copysign(kWallRestitution * velocity.x, to.x);
  } else {
    to.y = -kSkin;
  }
  falling_.set(index, pose_.to_world(to), pose_.turn(velocity));
  return false;
}

std::size_t Box::heap_bytes() const {
  return falling_.heap_bytes() + tray_.heap_bytes() + floor_.heap_bytes() +
         touching_.capacity() * sizeof(int);
}

void Box::hash_into(Hasher& hasher) const {
  hasher.add(random_.peek());
  falling_.hash_into(hasher);
  tray_.hash_into(hasher);
  floor_.hash_into(hasher);
}

}  // namespace poise::sand
