#pragma once

#include "modes/lab/experiment.hpp"
#include "sim/lab/ocean.hpp"

namespace poise::ocean {

const lab::Lesson& lesson();

Report report_of(const Sea& sea, std::uint64_t seed, bool full);

}  // namespace poise::ocean
