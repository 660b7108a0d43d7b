#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>

#include "core/parameter.hpp"

namespace poise {

using Report = nlohmann::ordered_json;

/// What the command line says about a scene, with or without a window.
struct SceneOptions {
  std::uint64_t seed = 0;
  bool bot = false;
  Settings settings{};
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

}  // namespace poise
