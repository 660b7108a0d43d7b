#pragma once

#include <vector>

#include "sim/sand/level.hpp"
#include "sim/sand/pile.hpp"
#include "sim/sand/pose.hpp"

namespace poise::sand {

/// All the sand in the box, and its traffic between the air, the beam's tray and the floor.
class Box {
 public:
  explicit Box(const Level& level);

  /// Drops `count` grains from a spout at `x`.
  void release(float x, int count);

  /// Allocates now all that a stream of so many grains a step will need.
  void prepare_for_stream(int grains_per_step);

  /// One step, in which the beam turns to `pose`. The pose must fit the floor (see beam_fits).
  void step(Pose pose);

  [[nodiscard]] const FallingGrains& falling() const { return falling_; }
  [[nodiscard]] const Pile& tray() const { return tray_; }
  [[nodiscard]] const Pile& floor() const { return floor_; }
  [[nodiscard]] Pose pose() const { return pose_; }
  [[nodiscard]] float grain_width() const { return floor_.bed().grid().grain; }
  [[nodiscard]] int moving() const {
    return falling_.size() + tray_.rolling().size() + floor_.rolling().size();
  }

  [[nodiscard]] std::size_t heap_bytes() const;
  void hash_into(Hasher& hasher) const;

 private:
  void fit_beds_to_pose();
  void roll_piles();
  [[nodiscard]] bool beyond_ends(float along) const { return along <= ends_.x || along >= ends_.y; }
  [[nodiscard]] float just_beyond_end(float along) const;
  [[nodiscard]] bool lands(int index, Pose last_pose);
  [[nodiscard]] bool lands_on_beam(int index, Pose last_pose);

  Random random_;
  Pose pose_;
  glm::vec2 ends_{};  // of the tray, along the beam
  FallingGrains falling_;
  Pile tray_;
  Pile floor_;
  std::vector<int> touching_;  // scratch
};

}  // namespace poise::sand
