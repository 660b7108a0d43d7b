#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace poise::store {

/// Says "file: cause".
class FileError : public std::runtime_error {
 public:
  FileError(const std::filesystem::path& file, std::string_view cause);
};

/// Differs once a file has been saved again.
struct FileStamp {
  static FileStamp of(const std::filesystem::path& file);

  std::filesystem::path file{};
  bool exists = false;
  std::filesystem::file_time_type date{};
  std::uintmax_t size = 0;

  bool operator==(const FileStamp&) const = default;
};

/// Up to the first `most` bytes. Refuses at once what is no plain file, such as a FIFO or a folder.
std::string read_start(const std::filesystem::path& file, std::size_t most);

/// Holds a folder against other running copies of the game, making it if need be. The system lets
/// go if the process dies.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

  /// Writes, flushes and renames a file in the folder: a kill at any moment leaves the old contents
  /// or the new.
  void replace(const std::filesystem::path& file, std::string_view bytes) const;

 private:
  int descriptor_;
};

/// Renames a damaged file to a name that is still free, so that no earlier one is lost either.
std::filesystem::path set_aside(const std::filesystem::path& file);

/// A different name for each text, made only of small letters, digits, '-' and '%', and short
/// enough for any file system.
std::string safe_file_name(std::string_view text);

}  // namespace poise::store
