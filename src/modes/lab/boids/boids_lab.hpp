#pragma once

#include "modes/lab/experiment.hpp"
#include "sim/lab/boids/flock.hpp"

namespace poise::boids {

const lab::Lesson& lesson();

Report report_of(const Flock& flock, std::uint64_t seed, bool full);

}  // namespace poise::boids
