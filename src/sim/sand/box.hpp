#pragma once

#include <vector>

#include "sim/sand/landings.hpp"
#include "sim/sand/pile.hpp"
#include "sim/sand/stance.hpp"

namespace poise::sand {

/// All the sand in the box, and its traffic between the air, the beams' trays and the floor.
class Box {
 public:
  explicit Box(const Level& level);

  /// Drops `count` grains of what `scoop` holds from a spout at `x`.
  void release(float x, int count, const Scoop& scoop);

  /// Allocates now all that a stream of so many grains a step will need.
  void prepare_for_stream(int grains_per_step);

  /// Follows the first beam's weights to where they have been carried.
  void refurnish(const Level& level);

  void forget_landings() { landings_ = {}; }

  /// One step, in which the beams go to `poses`. Those must fit the floor (see beams_fit).
  void step(const Level& level, const Poses& poses);

  [[nodiscard]] const FallingGrains& falling() const { return falling_; }
  [[nodiscard]] const Pile& tray(std::size_t beam = 0) const { return trays_[beam].pile; }
  [[nodiscard]] const Pile& floor() const { return floor_; }
  [[nodiscard]] const Poses& poses() const { return poses_; }
  [[nodiscard]] const Landings& landings() const { return landings_; }
  [[nodiscard]] int moving() const;
  [[nodiscard]] int on_beams() const;

  [[nodiscard]] std::size_t heap_bytes() const;
  void hash_into(Hasher& hasher) const;

 private:
  struct Tray {
    Pile pile;
    glm::vec2 ends;  // along the beam

    [[nodiscard]] bool beyond_ends(float along) const { return along <= ends.x || along >= ends.y; }
    [[nodiscard]] float just_beyond_end(float along) const;
  };

  void fit_beds_to_poses(const Level& level);
  void drop_grains(const Level& level, const Poses& last_poses);
  void roll_piles();
  void avalanche();
  [[nodiscard]] bool lands(int index, const Level& level, const Poses& last_poses);
  [[nodiscard]] bool lands_on(Tray& tray, int index, Pose pose, Pose last_pose);
  [[nodiscard]] float wall() const { return kBoxHalfWidth - 0.5F * floor_.bed().grid().pitch; }

  Random random_;
  Poses poses_;
  FallingGrains falling_;
  std::vector<Tray> trays_;
  Pile floor_;
  Landings landings_;
  std::vector<int> touching_;  // scratch
};

}  // namespace poise::sand
