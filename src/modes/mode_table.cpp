#include "modes/mode_table.hpp"

#include <algorithm>
#include <array>

#include "core/input_error.hpp"
#include "modes/ballast/ballast_levels.hpp"
#include "modes/ballast/ballast_mode.hpp"
#include "modes/ballast/ballast_scene.hpp"
#include "modes/campaign/campaign_mode.hpp"
#include "modes/lab/boids/boids_lab.hpp"
#include "modes/lab/bounce/bounce_lab.hpp"
#include "modes/lab/fluid/fluid_lab.hpp"
#include "modes/lab/lab_scene.hpp"
#include "modes/lab/nbody/nbody_lab.hpp"
#include "modes/lab/ocean/ocean_lab.hpp"
#include "modes/lab/wave/wave_lab.hpp"
#include "modes/sand/classic/classic_mode.hpp"
#include "modes/sand/puzzle/puzzle_level.hpp"
#include "modes/sand/sand_scene.hpp"
#include "modes/sand/sandbox/sandbox_mode.hpp"
#include "modes/tilt/course/course_level.hpp"
#include "modes/tilt/tilt_mode.hpp"
#include "modes/tilt/tilt_scene.hpp"
#include "sim/sand/parameters.hpp"

namespace poise {
namespace {

template <typename Simulation, const lab::Lesson& (*Lesson)()>
ModeEntry lab_entry(std::string_view name, std::string_view title) {
  return {name,
          "Lab",
          title,
          Lesson().parameters,
          [](const SceneOptions& options) -> std::unique_ptr<Scene> {
            return std::make_unique<lab::LabScene<Simulation>>(options);
          },
          [](const SceneOptions& options) { return lab::make_mode(Lesson(), options); },
          true};
}

/// The levels of `game`: its picker, or with --level that level.
ModeEntry campaign_entry(std::string_view name, std::string_view tab, std::string_view title,
                         ParameterTable parameters, std::string_view game, LevelReader reader) {
  return {name,
          tab,
          title,
          parameters,
          [](const SceneOptions& options) { return options.level->make_scene(options); },
          [game](const SceneOptions& options) { return campaign::make_mode(game, options); },
          false,
          game,
          reader};
}

}  // namespace

std::span<const ModeEntry> mode_table() {
  static const std::array modes{
      ModeEntry{"sand", "Sand", "Classic", sand::kParameters, sand::make_classic_scene,
                sand::make_classic_mode},
      campaign_entry("puzzles", "Sand", "Puzzles", sand::kPuzzleParameters, "sand",
                     sand::read_level),
      ModeEntry{"sandbox", "Sand", "Sandbox", sand::kSandboxParameters, sand::make_sandbox_scene,
                sand::make_sandbox_mode},
      ModeEntry{"tilt", "Tilt", "Arcade", tilt::kParameters, tilt::make_scene, tilt::make_mode},
      campaign_entry("courses", "Tilt", "Courses", tilt::kParameters, "tilt",
                     tilt::read_course_level),
      ModeEntry{"ballast", "Ballast", "Endless", ballast::kParameters, ballast::make_endless_scene,
                ballast::make_endless_mode},
      campaign_entry("ballast-levels", "Ballast", "Levels", ballast::kParameters, "ballast",
                     ballast::read_campaign_level),
      lab_entry<bounce::Ball, bounce::lesson>("bounce", "Bounce"),
      lab_entry<wave::Rope, wave::lesson>("wave", "Wave"),
      lab_entry<boids::Flock, boids::lesson>("boids", "Boids"),
      lab_entry<ocean::Sea, ocean::lesson>("ocean", "Ocean"),
      lab_entry<fluid::Tank, fluid::lesson>("fluid", "Fluid"),
      lab_entry<nbody::System, nbody::lesson>("nbody", "N-body"),
  };
  return modes;
}

const ModeEntry& campaign_of(const store::LevelInfo& level) {
  const auto entry = std::ranges::find(mode_table(), level.mode, &ModeEntry::levels_of);
  if (entry == mode_table().end()) {
    throw InputError(level.mode + " has no levels");
  }
  return *entry;
}

std::shared_ptr<const Level> read_level(store::LevelFile file) {
  std::unique_ptr<Level> level = file.read(campaign_of(file.info()).read_level);
  level->info = file.info();
  return level;
}

}  // namespace poise
