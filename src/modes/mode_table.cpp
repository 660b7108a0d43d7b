#include "modes/mode_table.hpp"

#include <array>

#include "modes/sand/sand_mode.hpp"
#include "modes/sand/sand_scene.hpp"
#include "modes/tilt/tilt_mode.hpp"
#include "modes/tilt/tilt_scene.hpp"

namespace poise {
namespace {

constexpr std::array kModes{
    ModeEntry{"sand", "Sand", false, sand::kParameters, sand::make_scene, sand::make_mode},
    ModeEntry{"tilt", "Tilt", false, tilt::kParameters, tilt::make_scene, tilt::make_mode},
};

}  // namespace

std::span<const ModeEntry> mode_table() { return kModes; }

}  // namespace poise
