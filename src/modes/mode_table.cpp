#include "modes/mode_table.hpp"

#include <array>

#include "modes/lab/boids/boids_lab.hpp"
#include "modes/lab/bounce/bounce_lab.hpp"
#include "modes/lab/fluid/fluid_lab.hpp"
#include "modes/lab/lab_scene.hpp"
#include "modes/lab/nbody/nbody_lab.hpp"
#include "modes/lab/ocean/ocean_lab.hpp"
#include "modes/lab/wave/wave_lab.hpp"
#include "modes/sand/sand_mode.hpp"
#include "modes/sand/sand_scene.hpp"
#include "modes/tilt/tilt_mode.hpp"
#include "modes/tilt/tilt_scene.hpp"

namespace poise {
namespace {

template <typename Simulation, const lab::Lesson& (*Lesson)()>
ModeEntry lab_entry(std::string_view name, std::string_view title) {
  return {name,
          title,
          true,
          Lesson().parameters,
          [](const SceneOptions& options) -> std::unique_ptr<Scene> {
            return std::make_unique<lab::LabScene<Simulation>>(options);
          },
          [](const SceneOptions& options) { return lab::make_mode(Lesson(), options); }};
}

}  // namespace

std::span<const ModeEntry> mode_table() {
  static const std::array modes{
      ModeEntry{"sand", "Sand", false, sand::kParameters, sand::make_scene, sand::make_mode},
      ModeEntry{"tilt", "Tilt", false, tilt::kParameters, tilt::make_scene, tilt::make_mode},
      lab_entry<bounce::Ball, bounce::lesson>("bounce", "Bounce"),
      lab_entry<wave::Rope, wave::lesson>("wave", "Wave"),
      lab_entry<boids::Flock, boids::lesson>("boids", "Boids"),
      lab_entry<ocean::Sea, ocean::lesson>("ocean", "Ocean"),
      lab_entry<fluid::Tank, fluid::lesson>("fluid", "Fluid"),
      lab_entry<nbody::System, nbody::lesson>("nbody", "N-body"),
  };
  return modes;
}

}  // namespace poise
