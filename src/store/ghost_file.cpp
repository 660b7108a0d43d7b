#include "store/ghost_file.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>
#include <locale>
#include <sstream>

namespace poise::store {
namespace {

constexpr std::string_view kHeading = "poise ghost 1\n";
constexpr float kParts = 16.0F;

}  // namespace

std::string write_ghost(const tilt::Ghost& ghost) {
  std::string text = fmt::format("{}{}\n", kHeading, ghost.path.size());
  for (const glm::vec3 point : ghost.path) {
    const glm::ivec3 parts = glm::round(point * kParts);
    text += fmt::format("{} {} {}\n", parts.x, parts.y, parts.z);
  }
  return text;
}

std::optional<tilt::Ghost> read_ghost(const std::string& text) {
  if (!text.starts_with(kHeading) || !text.ends_with('\n')) {
    return std::nullopt;
  }
  std::istringstream numbers(text.substr(kHeading.size()));
  numbers.imbue(std::locale::classic());
  std::size_t count = 0;
  numbers >> count;
  tilt::Ghost ghost;
  for (glm::ivec3 parts; numbers >> parts.x >> parts.y >> parts.z;) {
    ghost.path.push_back(glm::vec3(parts) / kParts);
  }
  const bool whole = numbers.eof() && count > 0 && ghost.path.size() == count;
  return whole ? std::optional(ghost) : std::nullopt;
}

}  // namespace poise::store
