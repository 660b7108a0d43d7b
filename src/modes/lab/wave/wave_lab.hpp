#pragma once

#include "modes/lab/experiment.hpp"
#include "sim/lab/wave.hpp"

namespace poise::wave {

const lab::Lesson& lesson();

Report report_of(const Rope& rope, std::uint64_t seed, bool full);

}  // namespace poise::wave
