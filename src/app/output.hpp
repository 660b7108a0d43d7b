#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <span>
#include <string_view>

// Both throw, naming the file and the cause.
namespace poise {

void write_file(const std::filesystem::path& path, std::string_view bytes);
void write_png(const std::filesystem::path& path, glm::ivec2 size,
               std::span<const std::uint8_t> rgb);

}  // namespace poise
