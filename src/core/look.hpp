#pragma once

namespace poise {

/// How the player wants scenes drawn. None of it changes a simulation.
struct Look {
  bool fine = false;  ///< costlier shadows and meshes
  bool reduced_motion = false;
  bool shadows = true;
  bool glow = true;
  bool sparks = true;
  bool dust = true;
};

}  // namespace poise
