#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "store/progress_file.hpp"

namespace poise::store {

/// The player's records. A thread of its own writes them as they come, so no frame waits for the
/// disk. A level's key is its LevelInfo::key; other keys have a colon, as in "sand:classic".
class Progress {
 public:
  /// Lives in memory only.
  Progress() = default;
  /// Reads the data folder's progress file. Whatever goes wrong becomes a notice.
  explicit Progress(std::filesystem::path folder);
  /// Waits for what is still to be written.
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  [[nodiscard]] Record best(std::string_view key) const;
  /// Merges a result into the key's record, and saves it.
  void add(const std::string& key, const Record& result);

  /// The data folder; empty if there is none.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  /// Where the player's own levels go.
  [[nodiscard]] std::filesystem::path levels_folder() const {
    return folder_.empty() ? folder_ : folder_ / "levels";
  }
  /// One more file for each key, such as a ghost, in the data folder's subfolder `kind`.
  void attach(std::string_view kind, std::string_view key, std::string bytes);
  [[nodiscard]] std::optional<std::string> attachment(std::string_view kind,
                                                      std::string_view key) const;

  /// What the player has yet to be told: a damaged file, a failed save.
  std::vector<std::string> take_notices();

 private:
  void keep_saving();
  void save_records();
  void save_attachments();
  void tell(std::string notice);

  std::filesystem::path folder_;
  mutable std::mutex mutex_;  // guards all below, and is never held while the disk is busy
  Records records_;
  Records unsaved_;
  std::map<std::filesystem::path, std::string> attachments_;  // those of this run
  std::map<std::filesystem::path, std::string> unsaved_attachments_;
  std::vector<std::string> notices_;
  bool save_due_ = false;
  bool closing_ = false;
  std::condition_variable wake_;
  std::thread saver_;
};

}  // namespace poise::store
