#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "modes/mode_table.hpp"

// What the command line can ask for, already validated.
namespace poise {

struct SceneChoice {
  const ModeEntry* mode = nullptr;
  SceneOptions options{};
  std::optional<int> threads{};
};

struct PlayRequest {
  SceneChoice scene;
  std::optional<glm::ivec2> size{};  ///< none: as the settings have it
  std::optional<int> fps{};          ///< likewise; 0: unlimited
  std::optional<std::int64_t> frames{};
  std::filesystem::path screenshot{};
  std::filesystem::path report{};
};

struct SimRequest {
  SceneChoice scene;
  std::int64_t steps = 0;
  std::optional<std::int64_t> every;
  std::multimap<std::int64_t, Assignment> changes;  ///< by step, then as typed
  bool full = false;
};

struct LevelsRequest {};

struct CheckRequest {
  std::vector<std::string> levels;  ///< names or files; none means every built-in level
};

struct SolveRequest {
  std::string level;
};

/// Help, the version or the licences.
struct PrintRequest {
  std::string text;
};

using Request =
    std::variant<PlayRequest, SimRequest, LevelsRequest, CheckRequest, SolveRequest, PrintRequest>;

}  // namespace poise
