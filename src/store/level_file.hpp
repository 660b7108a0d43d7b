#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "store/files.hpp"
#include "store/table.hpp"

namespace poise::store {

inline constexpr int kLevelFormat = 1;
inline constexpr std::array<std::string_view, 3> kLevelModes{"sand", "tilt", "ballast"};

/// A level in the executable, known without parsing it. The file
/// `assets/levels/sand/1-first-principles/03-two-irons.toml` is the sand level "two-irons" in the
/// chapter "First principles". The numbers only give the order, so a level can move and keep its
/// records.
struct BuiltInLevel {
  std::string name;
  std::string mode;
  std::string chapter;
  std::string_view path;  ///< under assets/levels
};

/// By mode, in the order of kLevelModes, and then in playing order.
std::vector<BuiltInLevel> built_in_levels();

/// The `.toml` files in a folder, by name. None if there is no such folder.
std::vector<FileStamp> level_files_in(const std::filesystem::path& folder);

/// What the levels of every game have.
struct LevelInfo {
  std::string name{};
  std::string key{};      ///< of its saved records; a player's level never has a built-in's
  std::string chapter{};  ///< empty for a player's level
  FileStamp source{};     ///< a player's file, as it was when read; no file for a built-in level
  std::string mode{};
  std::string title{};
  std::string hint{};  ///< may be empty
};

/// A parsed level whose common keys (format, mode, title, hint) have been read.
/// Everything here throws InputError.
class LevelFile {
 public:
  explicit LevelFile(const BuiltInLevel& level);
  /// A player's level, with `text` as the contents of `file`.
  LevelFile(const std::filesystem::path& file, std::string_view text);
  static LevelFile load(const std::filesystem::path& file);
  /// The built-in level of that name, or else the file.
  static LevelFile open(const std::string& name_or_file);

  [[nodiscard]] const LevelInfo& info() const { return info_; }

  /// Returns what a game's `reader(const Table&)` makes of it, and refuses keys that it left
  /// unread.
  auto read(const auto& reader) {
    const Table table(origin_, root_);
    auto level = reader(table);
    table.refuse_unknown_keys();
    return level;
  }

 private:
  LevelFile(LevelInfo info, std::string origin, std::string_view text);

  LevelInfo info_;
  std::string origin_;  // as errors name it
  Node root_;
};

}  // namespace poise::store
