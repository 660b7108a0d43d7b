#include "modes/mode_table.hpp"

#include <array>

#include "modes/sand/sand_mode.hpp"
#include "modes/sand/sand_scene.hpp"

namespace poise {
namespace {

constexpr std::array kModes{
    ModeEntry{"sand", "Sand Balance", sand::kParameters, sand::make_scene, sand::make_mode},
};

}  // namespace

std::span<const ModeEntry> mode_table() { return kModes; }

}  // namespace poise
