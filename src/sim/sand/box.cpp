#include "sim/sand/box.hpp"

#include <cmath>
#include <utility>

#include "core/timestep.hpp"
#include "sim/sand/floor.hpp"
#include "sim/sand/junction.hpp"
#include "sim/sand/kernels.hpp"

namespace poise::sand {
namespace {

constexpr float kSkin = 0.01F;  // a deflected grain is put this far out, well beyond rounding
constexpr float kDribbleSpeed = 1.0F;  // sideways at most, of a grain that rolls into a hole

glm::vec2 last_position(const FallingGrains& grains, int index) {
  return grains.position(index) - grains.velocity(index) * kStepSecondsF;
}

std::optional<Rect> zone_of(const std::vector<Roof>& roofs) {
  std::optional<Rect> all;
  for (const Roof& roof : roofs) {
    const Rect zone = roof.zone();
    all = all ? Rect{glm::min(all->min, zone.min), glm::max(all->max, zone.max)} : zone;
  }
  return all;
}

}  // namespace

float Box::Tray::just_beyond_end(float along) const {
  return along < 0.0F ? ends.x - kSkin : ends.y + kSkin;
}

Box::Box(const Level& level)
    : random_(level.seed),
      poses_(Stance::level_at_start(level).poses(level)),
      floor_(make_floor(level)) {
  for (const BeamPlan& plan : level.beams) {
    const Bed bed = make_tray(level, plan);
    trays_.push_back({Pile(bed), tray_ends(bed, plan)});
  }
  fit_beds_to_poses(level);
}

void Box::release(float x, int count, const Scoop& scoop) {
  for (int grain = 0; grain < count; ++grain) {
    const float offset = random_.uniform(-scoop.spout_half_width, scoop.spout_half_width);
    const float y = random_.uniform(kSpoutBottom, kSpoutTop);
    const float vx = random_.uniform(-kSpoutSidewaysSpeed, kSpoutSidewaysSpeed);
    const float vy = random_.uniform(-kSpoutDownwardSpeed, 0.0F);
    const Tag tag(scoop.material, random_.bits());
    falling_.add({std::clamp(x + offset, -wall(), wall()), y}, {vx, vy}, tag);
  }
}

void Box::prepare_for_stream(int grains_per_step) {
  // In steps' worth of the stream.
  constexpr int kInTheAir = 140;  // from the spout to the beam, and on over the lip
  constexpr int kRolling = 200;   // across half the beam
  constexpr int kLandingAtOnce = 24;
  falling_.reserve(kInTheAir * grains_per_step);
  touching_.reserve(static_cast<std::size_t>(kLandingAtOnce) * grains_per_step);
  for (Pile* pile : {&trays_.front().pile, &floor_}) {
    pile->reserve(kRolling * grains_per_step, kLandingAtOnce * grains_per_step);
  }
}

void Box::refurnish(const Level& level) {
  furnish_tray(trays_.front().pile.bed(), level.beams.front());
  fit_beds_to_poses(level);
  avalanche();
}

void Box::step(const Level& level, const Poses& poses) {
  const Poses last_poses = std::exchange(poses_, poses);
  const bool swung = poses != last_poses;
  if (swung) {
    fit_beds_to_poses(level);
  }
  const bool astir = moving() > 0;
  if (astir) {
    if (level.floods()) {
      Tray& tray = trays_.front();
      join_beds(tray.pile.bed(), floor_.bed(), level.beams.front(), poses_.front());
      tray.ends = tray_ends(tray.pile.bed(), level.beams.front());
    }
    drop_grains(level, last_poses);
    roll_piles();
  }
  if ((swung || astir) && level.real_sand()) {
    avalanche();
  }
}

void Box::fit_beds_to_poses(const Level& level) {
  for (std::size_t beam = 0; beam < trays_.size(); ++beam) {
    if (level.beams[beam].bare) {
      continue;
    }
    Pile& pile = trays_[beam].pile;
    limit_tray(pile.bed(), level.beams[beam], poses_[beam]);
    for (const Roof& roof : level.roofs) {
      limit_tray_under(pile.bed(), poses_[beam], roof.ridge, roof.eave);
    }
    for (std::size_t other = 0; other < trays_.size(); ++other) {
      if (const BeamPlan& plan = level.beams[other]; other != beam && !plan.bare) {
        limit_tray_under(pile.bed(), poses_[beam], poses_[other].to_world({-plan.reach(), 0.0F}),
                         poses_[other].to_world({plan.reach(), 0.0F}));
      }
    }
    pile.shed_overflow(random_);
  }
  limit_floor(floor_.bed(), level, poses_);
}

void Box::drop_grains(const Level& level, const Poses& last_poses) {
  PerBeam<Obstacles::Deck> decks{};
  std::size_t count = 0;
  for (std::size_t beam = 0; beam < trays_.size(); ++beam) {
    if (!level.beams[beam].bare) {
      decks[count++] = {&trays_[beam].pile.bed(), poses_[beam], trays_[beam].ends};
    }
  }
  fall(falling_, {std::span(decks).first(count), floor_.bed(), zone_of(level.roofs)}, touching_);
  for (; !touching_.empty(); touching_.pop_back()) {
    if (lands(touching_.back(), level, last_poses)) {
      falling_.remove(touching_.back());
    }
  }
}

void Box::roll_piles() {
  const float half_column = 0.5F * floor_.bed().grid().pitch;
  for (std::size_t beam = 0; beam < trays_.size(); ++beam) {
    for (const auto& [point, tag, through_hole] : trays_[beam].pile.roll(random_)) {
      if (through_hole) {
        const float vx = random_.uniform(-kDribbleSpeed, kDribbleSpeed);
        falling_.add(poses_[beam].to_world({point.x, -kSkin}), {vx, -kSpoutDownwardSpeed}, tag);
      } else {
        const glm::vec2 brink{trays_[beam].just_beyond_end(point.x), point.y + half_column};
        falling_.add(poses_[beam].to_world(brink),
                     {std::copysign(kSpillOutwardSpeed, point.x), kSpillUpwardSpeed}, tag);
      }
    }
  }
  for (const Pile::Leaver& leaver : floor_.roll(random_)) {
    const glm::vec2 on_beam = poses_.front().to_beam(leaver.point);
    trays_.front().pile.land(on_beam, on_beam, leaver.tag, random_);
  }
}

void Box::avalanche() {
  for (Tray& tray : trays_) {
    tray.pile.avalanche(random_);
  }
  floor_.avalanche(random_);
}

bool Box::lands(int index, const Level& level, const Poses& last_poses) {
  for (std::size_t beam = 0; beam < trays_.size(); ++beam) {
    if (!level.beams[beam].bare && lands_on(trays_[beam], index, poses_[beam], last_poses[beam])) {
      return true;
    }
  }
  const glm::vec2 from = last_position(falling_, index);
  const Tag tag = falling_.tag[index];
  glm::vec2 position = falling_.position(index);
  if (floor_.bed().covers(position)) {
    landings_.add(Landings::surface_of(floor_.bed(), position.x, Landings::floor), tag, position.x);
    floor_.land(from, position, tag, random_);
    return true;
  }
  glm::vec2 velocity = falling_.velocity(index);
  for (const Roof& roof : level.roofs) {
    if (roof.deflect(from, position, velocity, tag.shade())) {
      landings_.add(Landings::iron, tag, position.x);
    }
  }
  falling_.set(index, position, velocity);
  return false;
}

/// A grain that meets the beam from below or from beyond its end is turned away instead.
bool Box::lands_on(Tray& tray, int index, Pose pose, Pose last_pose) {
  const Bed& bed = tray.pile.bed();
  glm::vec2 to = pose.to_beam(falling_.position(index));
  if (tray.beyond_ends(to.x) || to.y <= -kPlankCatchDepth || !bed.covers(to)) {
    return false;
  }
  const glm::vec2 from = last_pose.to_beam(last_position(falling_, index));
  const bool from_beside = tray.beyond_ends(from.x) &&
                           bed.covers({std::clamp(from.x, tray.ends.x, tray.ends.y), from.y});
  if (from.y >= 0.0F && !from_beside) {
    const Tag tag = falling_.tag[index];
    landings_.add(Landings::surface_of(bed, to.x, Landings::plank), tag, falling_.x[index]);
    tray.pile.land(from, to, tag, random_);
    return true;
  }
  if (to.y < 0.0F) {
    return false;  // passing beneath
  }
  glm::vec2 velocity = pose.turn_back(falling_.velocity(index));
  if (from_beside) {
    to.x = tray.just_beyond_end(to.x);
    velocity.x = std::copysign(kWallRestitution * velocity.x, to.x);
  } else {
    to.y = -kSkin;
  }
  falling_.set(index, pose.to_world(to), pose.turn(velocity));
  return false;
}

int Box::moving() const {
  int grains = falling_.size() + floor_.rolling().size();
  for (const Tray& tray : trays_) {
    grains += tray.pile.rolling().size();
  }
  return grains;
}

int Box::on_beams() const {
  int grains = 0;
  for (const Tray& tray : trays_) {
    grains += tray.pile.bed().grains();
  }
  return grains;
}

std::size_t Box::heap_bytes() const {
  std::size_t bytes =
      falling_.heap_bytes() + floor_.heap_bytes() + touching_.capacity() * sizeof(int);
  for (const Tray& tray : trays_) {
    bytes += sizeof(tray) + tray.pile.heap_bytes();
  }
  return bytes;
}

void Box::hash_into(Hasher& hasher) const {
  hasher.add(random_.peek());
  falling_.hash_into(hasher);
  for (const Tray& tray : trays_) {
    tray.pile.hash_into(hasher);
  }
  floor_.hash_into(hasher);
}

}  // namespace poise::sand
