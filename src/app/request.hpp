#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "modes/mode_table.hpp"

// What the command line can ask for, already validated.
namespace poise {

struct SceneChoice {
  const ModeEntry* mode = nullptr;
  SceneOptions options;
  std::optional<int> threads;
};

struct PlayRequest {
  SceneChoice scene;
  glm::ivec2 size{1280, 720};
  std::optional<int> fps;  ///< none: the display's; 0: unlimited
  std::optional<std::int64_t> frames;
  std::filesystem::path screenshot;
  std::filesystem::path report;
};

struct SimRequest {
  struct Change {
    std::int64_t step;
    Assignment assignment;
  };

  SceneChoice scene;
  std::int64_t steps = 0;
  std::optional<std::int64_t> every;
  std::vector<Change> changes;  ///< in order of step
  bool full = false;
};

/// Help, the version or the licences.
struct PrintRequest {
  std::string text;
};

using Request = std::variant<PlayRequest, SimRequest, PrintRequest>;

}  // namespace poise
