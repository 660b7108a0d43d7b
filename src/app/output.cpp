#include "app/output.hpp"

#include <fmt/core.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <string>
#include <system_error>

namespace poise {

void complain(std::string message) {
  std::ranges::replace_if(
      message, [](unsigned char letter) { return std::iscntrl(letter) != 0; }, ' ');
  std::cerr << "poise: " << message << '\n';
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (!(file << bytes).flush()) {
    throw std::system_error(errno, std::generic_category(), "could not write " + path.string());
  }
}

void write_png(const std::filesystem::path& path, glm::ivec2 size,
               std::span<const std::uint8_t> rgb) {
  // stb's own file writer does not report a full disk.
  std::string png;
  const auto append = [](void* bytes, void* data, int count) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(data), count);
  };
  if (stbi_write_png_to_func(append, &png, size.x, size.y, 3, rgb.data(), 3 * size.x) == 0) {
    throw std::bad_alloc();
  }
  write_file(path, png);
}

std::filesystem::path next_screenshot(const std::filesystem::path& folder) {
  const std::filesystem::path album = folder / "screenshots";
  std::error_code told_on_writing;
  create_directories(album, told_on_writing);
  std::filesystem::path file;
  for (int number = 1; file.empty() || exists(file, told_on_writing); ++number) {
    file = album / fmt::format("poise-{:04}.png", number);
  }
  return file;
}

}  // namespace poise
