#pragma once

#include <array>
#include <vector>

#include "modes/tilt/board/stage.hpp"
#include "sim/tilt/course/run.hpp"

namespace poise::tilt {

/// Draws what only courses have: switches, gates, teleporters, checkpoints, blocks and sweepers.
class Fittings {
 public:
  explicit Fittings(const Course& course);

  void add_to(Stage& stage, const Run& run, const Frame& frame);

 private:
  void add_locks(Stage& stage, const Run& run, float seconds);
  void add_checkpoints(Stage& stage, const Run& run) const;
  void add_movers(Stage& stage, const Course& course, double seconds) const;

  std::array<gfx::Mesh, kChannels> emblems_;
  std::vector<gfx::Mesh> gates_;
  gfx::Mesh cross_;
  gfx::Mesh block_;
  gfx::Mesh tracks_;
  gfx::Mesh bar_;
  std::array<float, kChannels> openness_{};
};

}  // namespace poise::tilt
