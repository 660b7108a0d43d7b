#include "store/level_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "core/embedded.hpp"
#include "core/input_error.hpp"

namespace poise::store {
namespace {

namespace fs = std::filesystem;

constexpr int kFarthestFormat = 1000;

/// "03-two-irons" gives "two-irons".
std::string without_number(const fs::path& part) {
  const std::string name = part.stem().string();
  return name.substr(name.find('-') + 1);
}

std::string as_sentence(std::string name) {
  std::ranges::replace(name, '-', ' ');
  name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
  return name;
}

}  // namespace

std::vector<BuiltInLevel> built_in_levels() {
  std::vector<BuiltInLevel> levels;
  for (const std::string_view mode : kLevelModes) {
    for (const std::string_view name : embedded_level_names()) {
      if (const fs::path path(name); *path.begin() == mode) {
        levels.push_back({without_number(path), std::string(mode),
                          as_sentence(without_number(path.parent_path())), name});
      }
    }
  }
  return levels;
}

std::vector<FileStamp> level_files_in(const fs::path& folder) {
  std::vector<FileStamp> files;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error)) {
    const fs::path& path = entry->path();
    const bool hidden = path.filename().string().starts_with('.');  // as editors' lock files are
    if (path.extension() == ".toml" && !hidden) {
      files.push_back(FileStamp::of(path));
    }
  }
  std::ranges::sort(files, {}, &FileStamp::file);
  return files;
}

LevelFile::LevelFile(LevelInfo info, std::string origin, std::string_view text)
    : info_(std::move(info)), origin_(std::move(origin)), root_(parse_document(origin_, text)) {
  const Table table(origin_, root_);
  if (const int format = table.whole("format", {1, kFarthestFormat}); format > kLevelFormat) {
    table.fail("format", fmt::format("format {} needs a newer Poise; this one reads format {}",
                                     format, kLevelFormat));
  }
  info_.mode = kLevelModes.at(table.choice("mode", kLevelModes));
  info_.title = table.text("title");
  info_.hint = table.text("hint", "");
}

LevelFile::LevelFile(const BuiltInLevel& level)
    : LevelFile({.name = level.name, .key = level.name, .chapter = level.chapter},
                std::string(level.path), embedded_level(level.path)) {}

LevelFile::LevelFile(const fs::path& file, std::string_view text)
    : LevelFile({.name = file.stem().string(),
                 .key = "own:" + safe_file_name(file.stem().string()),
                 .source = {file}},
                file.string(), text) {}

LevelFile LevelFile::load(const fs::path& file) {
  try {
    const FileStamp stamp = FileStamp::of(file);  // first, so that a save during the read is seen
    LevelFile level(file, read_start(file, kMostFileBytes + 1));
    level.info_.source = stamp;
    return level;
  } catch (const FileError& error) {
    throw InputError(error.what());
  }
}

LevelFile LevelFile::open(const std::string& name_or_file) {
  const std::vector<BuiltInLevel> levels = built_in_levels();
  if (const auto level = std::ranges::find(levels, name_or_file, &BuiltInLevel::name);
      level != levels.end()) {
    return LevelFile(*level);
  }
  if (std::error_code error; fs::status(name_or_file, error).type() == fs::file_type::not_found) {
    throw InputError(fmt::format("no level or file is named '{}'; 'poise levels' lists the levels",
                                 name_or_file));
  }
  return load(name_or_file);
}

}  // namespace poise::store
