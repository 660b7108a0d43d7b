#pragma once

#include <span>

#include "sim/lab/nbody/pack.hpp"

namespace poise::nbody {

/// Adds to `fields` the pull between the bodies of pack `own`, and between them and the bodies of
/// each of its `partners`. Every pair is computed once and acts on both its bodies. The depth of
/// both goes to one of them, which is all that the total energy needs.
void attract_bodies(std::span<const BodyPack<float>> packs, std::size_t own,
                    std::span<const int> partners, double softening,
                    std::span<BodyField<float>> fields);
void attract_bodies(std::span<const BodyPack<double>> packs, std::size_t own,
                    std::span<const int> partners, double softening,
                    std::span<BodyField<double>> fields);

}  // namespace poise::nbody
