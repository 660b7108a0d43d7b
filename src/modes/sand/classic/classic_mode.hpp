#pragma once

#include <memory>

#include "modes/mode.hpp"

namespace poise::sand {

std::unique_ptr<Mode> make_classic_mode(const SceneOptions& options);

}  // namespace poise::sand
