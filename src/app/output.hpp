#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <span>
#include <string>
#include <string_view>

namespace poise {

inline constexpr int kBadInput = 2;  // an exit status

/// Always one line on standard error, whatever the message quotes.
void complain(std::string message);

/// Both throw, naming the file and the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);
void write_png(const std::filesystem::path& path, glm::ivec2 size,
               std::span<const std::uint8_t> rgb);

/// A name in `folder`'s screenshots that is still free. Makes that folder if it can.
std::filesystem::path next_screenshot(const std::filesystem::path& folder);

}  // namespace poise
