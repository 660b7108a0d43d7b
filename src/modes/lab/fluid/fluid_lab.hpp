#pragma once

#include "modes/lab/experiment.hpp"
#include "sim/lab/fluid/tank.hpp"

namespace poise::fluid {

const lab::Lesson& lesson();

Report report_of(const Tank& tank, std::uint64_t seed, bool full);

}  // namespace poise::fluid
