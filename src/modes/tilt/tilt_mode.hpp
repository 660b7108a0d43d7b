#pragma once

#include <memory>

#include "modes/mode.hpp"

namespace poise::tilt {

std::unique_ptr<Mode> make_mode(const SceneOptions& options);

}  // namespace poise::tilt
