#pragma once

#include "modes/lab/experiment.hpp"
#include "sim/lab/bounce.hpp"

namespace poise::bounce {

const lab::Lesson& lesson();

Report report_of(const Ball& ball, std::uint64_t seed, bool full);

}  // namespace poise::bounce
