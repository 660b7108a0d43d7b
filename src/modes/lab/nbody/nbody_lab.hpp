#pragma once

#include "modes/lab/experiment.hpp"
#include "sim/lab/nbody/system.hpp"

namespace poise::nbody {

const lab::Lesson& lesson();

Report report_of(const System& system, std::uint64_t seed, bool full);

}  // namespace poise::nbody
