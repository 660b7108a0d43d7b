#pragma once

#include "sim/lab/nbody/pack.hpp"

// Series move between the levels of the tree: moments go up and fields come down.
namespace poise::nbody {

/// The moments of all of a pack about its centre of mass.
Cell summarise(const BodyPack<float>& pack);
Cell summarise(const CellPack& pack);

/// The field at one cell, as a Taylor series about its centre.
struct Series {
  std::array<float, 3> centre{};
  std::array<float, kTermCount> terms{};
};

/// Adds to `field` the value of `series` at each member of `pack`.
void hand_down(const Series& series, const BodyPack<float>& pack, BodyField<float>& field);
void hand_down(const Series& series, const CellPack& pack, CellField& field);

}  // namespace poise::nbody
