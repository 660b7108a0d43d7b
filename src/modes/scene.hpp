#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>

#include "core/parameter.hpp"
#include "store/progress.hpp"

namespace poise {

class Level;

using Report = nlohmann::ordered_json;

/// What the command line says about a scene, with or without a window.
struct SceneOptions {
  std::uint64_t seed = 0;
  bool bot = false;
  Settings settings{};
  std::shared_ptr<const Level> level{};
  /// Never null, but only the window's is saved.
  std::shared_ptr<store::Progress> progress = std::make_shared<store::Progress>();
};

/// A simulation run without a window, by `poise sim`.
class Scene {
 public:
  virtual ~Scene() = default;

  /// Changes a control or a live parameter.
  virtual void set(Assignment assignment) = 0;
  virtual void step() = 0;
  /// `full` adds the long arrays.
  [[nodiscard]] virtual Report report(bool full) const = 0;
};

/// The fields that every report starts with.
Report begin_report(std::string_view mode, std::uint64_t seed, std::int64_t step,
                    std::uint64_t hash);

/// Adds the name and title of the level in `options`, if there is one.
Report with_level(Report report, const SceneOptions& options);

/// One line of JSON, with its line break.
std::string as_line(const Report& report);

}  // namespace poise
